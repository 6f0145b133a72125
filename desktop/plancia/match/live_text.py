"""Stores a text while it is being typed, as one step to undo."""

from plancia.match.match import Match


class LiveText:
    """Stores what is typed during one visit to an editor whose only field is a text."""

    def __init__(self, match: Match, place: str) -> None:
        self._match, self._place = match, place
        self.original = str(match.editors()[place].fields()[0].value)
        self._token: int | None = None
        """The match's token after the step that holds the text."""

    @property
    def is_stored(self) -> bool:
        """Whether the game's last step is this text."""
        return self._token == self._match.token

    def store(self, words: str) -> None:
        """Makes or replaces the step that holds the text, or removes it for the original text. Raises `UserError`."""
        match = self._match
        if self.is_stored:
            has_step = match.amend(self._place, [words])
        else:
            before = match.token
            match.correct(self._place, [words])
            has_step = match.token != before
        self._token = match.token if has_step else None
