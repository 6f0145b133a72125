"""Fits names into a sentence: their articles, the prepositions that merge with those, and singular or plural."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

ARTICLE_FORMS = ("il", "the")
"""The forms that ask for a name with its article alone."""
PREPOSITIONS = {"a": "a", "da": "da", "di": "de", "su": "su"}
"""The forms that are Italian prepositions, each with the stem to which an article's ending is joined."""
AGREEMENTS = ("m", "f", "mp", "fp")
"""The forms for an Italian adjective's gender and number, in the order of its wordings: "rosso|rossa|rossi|rosse"."""

_ENDINGS = {"il ": "l ", "lo ": "llo ", "la ": "lla ", "l’": "ll’", "i ": "i ", "gli ": "gli ", "le ": "lle "}
_PLURAL_ARTICLES = ("i ", "gli ", "le ")


class Name(NamedTuple):
    """Holds a name as it stands inside a sentence, with its article if it has one."""

    words: str
    typed: bool
    """A user's own words are never changed, even if they start like an article."""

    @property
    def article(self) -> str:
        return "" if self.typed else next((article for article in _ENDINGS if self.words.startswith(article)), "")

    @property
    def is_plural(self) -> bool:
        """Whether it takes a plural verb, like "gli Ottomani" and "the Ottomans"."""
        is_english_plural = not self.typed and self.words.startswith("the ") and self.words.endswith("s")
        return is_english_plural or self.article in _PLURAL_ARTICLES


def inflect(names: Sequence[Name], form: str, join: Callable[[list[str]], str]) -> str:
    """Returns what the placeholder `{name:form}` shows for one name, or for several that `join` lists.

    A form is an article, a preposition, either of those with a capital, or "singular/plural".
    """
    singular, is_choice, plural = form.partition("/")
    if is_choice:
        return plural if len(names) > 1 or any(name.is_plural for name in names) else singular
    preposition = "" if form.lower() in ARTICLE_FORMS else form.lower()
    said = join([_after(preposition, name) if preposition else name.words for name in names])
    opens_with_typed_name = not preposition and any(name.typed for name in names[:1])
    return said[:1].upper() + said[1:] if form.istitle() and not opens_with_typed_name else said


def _after(preposition: str, name: Name) -> str:
    if name.article:
        return PREPOSITIONS[preposition] + _ENDINGS[name.article] + name.words.removeprefix(name.article)
    return (
        f"ad {name.words}"
        if preposition == "a" and name.words.startswith(("A", "a"))
        else f"{preposition} {name.words}"
    )
