"""Turns message ids into sentences in the current language. Needs only QtCore, and no application."""

import logging
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, cmp_to_key
from typing import TypeVar

from PySide6.QtCore import QCollator, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from plancia.engine.text import Text, Word
from plancia.storage.settings import LANGUAGES
from plancia.ui.language.catalogues import template
from plancia.ui.language.grammar import Name, inflect

T = TypeVar("T")

NATIVE_NAMES = {"en": "English", "it": "Italiano"}

_LOCALES = {"en": "en_GB", "it": "it_IT"}
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]+))?\}")
_RIGHT_TO_LEFT = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI"))
_logger = logging.getLogger(__name__)
_language = "en"
_qt_translator: QTranslator | None = None


def language() -> str:
    return _language


def locale() -> QLocale:
    return QLocale(_LOCALES[_language])


def set_language(choice: str) -> None:
    """Takes one of `LANGUAGES`; anything else follows the system. Qt's own dialogs follow too."""
    global _language, _qt_translator
    spoken = (name[:2] for name in QLocale.system().uiLanguages())
    _language = choice if choice in LANGUAGES else next((code for code in spoken if code in LANGUAGES), "en")
    QLocale.setDefault(locale())
    if QCoreApplication.instance() is None:
        return
    if _qt_translator is not None:
        QCoreApplication.removeTranslator(_qt_translator)
    _qt_translator = QTranslator()
    if _qt_translator.load(f"qtbase_{_language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(_qt_translator)


def tr(key: str, /, **values: Word) -> str:
    """A message with its placeholders filled in one pass, so that a user's text is never read as one."""
    return _fill(key, values)


def say(word: Word) -> str:
    if isinstance(word, Text):
        return _fill(word.key, word.values)
    if isinstance(word, list):
        return _listed([isolated(item) for item in word])
    return str(word)


def isolated(word: Word) -> str:
    """Like `say`, for a part of a longer text: a user's right-to-left words cannot reorder what stands around them."""
    if not isinstance(word, str):
        return say(word)
    return f"\N{FIRST STRONG ISOLATE}{word}\N{POP DIRECTIONAL ISOLATE}" if has_right_to_left(word) else word


def has_right_to_left(words: str) -> bool:
    return not words.isascii() and not _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, words))


def alphabetical(items: Iterable[T], label: Callable[[T], Word]) -> list[T]:
    """The items in the order in which a dictionary of the current language would list their labels."""
    collated = cmp_to_key(QCollator(locale()).compare)
    return sorted(items, key=lambda item: collated(say(label(item))))


def _listed(items: list[str]) -> str:
    return items[0] if len(items) == 1 else locale().createSeparatedList(items)


def _fill(key: str, values: dict[str, Word], *, in_sentence: bool = False) -> str:
    count = values.get("n")
    said, fields = _parts(_language, key, count if isinstance(count, int) else -1, in_sentence)
    if not (said or fields):
        _logger.error("no %s text for %s", _language, key)
        return key
    for name, form, following in fields:
        if name not in values:
            said += f"{{{name}}}"
        else:
            said += inflect(_names(values[name]), form, _listed) if form else isolated(values[name])
        said += following
    return said


def _names(word: Word) -> list[Name]:
    """The names that a value holds. A message that is only a placeholder, such as `seat.name`, is looked through."""
    if isinstance(word, list):
        return [name for item in word for name in _names(item)]
    if not isinstance(word, Text):
        return [Name(isolated(word), typed=True)]
    match _parts(_language, word.key, -1, True):
        case "", ((name, None, ""),) if name in word.values:
            return _names(word.values[name])
    return [Name(_fill(word.key, word.values, in_sentence=True), typed=False)]


def sentences(texts: tuple[Text, ...]) -> str:
    return " ".join(map(say, texts))


def game_title(game: str) -> str:
    return tr(f"game.{game}.title")


@cache
def _parts(
    language: str, key: str, count: int, in_sentence: bool
) -> tuple[str, tuple[tuple[str, str | None, str], ...]]:
    """A message's opening words, and then each placeholder with its form and the words after it.

    A name's message may hold two wordings, "alone|inside a sentence".
    """
    wordings = template(language, key, count).split("|")
    opening, *rest = _PLACEHOLDER.split(wordings[-1 if in_sentence else 0])
    return opening, tuple(zip(rest[::3], rest[1::3], rest[2::3], strict=True))
