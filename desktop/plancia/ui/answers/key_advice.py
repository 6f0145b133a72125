"""Words what the player is told after a key that did nothing."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from plancia.engine.text import Text, Word, text
from plancia.ui.controls.key_letters import typed_key
from plancia.ui.i18n import say, tr

_NAMED: dict[int, str] = {
    Qt.Key.Key_Space: "key.space",
    Qt.Key.Key_Return: "key.enter",
    Qt.Key.Key_Enter: "key.enter",
    Qt.Key.Key_Escape: "key.escape",
}


def name_of(event: QKeyEvent) -> Word:
    """Returns a key's name, or an empty one for a key that nobody means as an answer, such as Shift or Mute."""
    if event.key() in _NAMED:
        return text(_NAMED[event.key()])
    if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
        return QKeySequence(event.key()).toString(QKeySequence.SequenceFormat.NativeText)
    return typed_key(event) if event.text().isprintable() else ""


def press(keys: Sequence[Word]) -> Text:
    return text("advice.press", keys=any_of(keys))


def any_of(keys: Sequence[Word]) -> Word:
    """Returns "1-4, N or Enter": digits, then letters with No last, then named keys, with each run as a range."""
    names = list(dict.fromkeys(map(say, keys)))
    single = sorted((name for name in names if len(name) == 1), key=lambda name: (name == tr("key.no"), name))
    parts = []
    for _, pairs in groupby(enumerate(single), lambda pair: ord(pair[1]) - pair[0]):
        run = [name for _, name in pairs]
        parts += [f"{run[0]}\N{EN DASH}{run[-1]}"] if len(run) > 2 else run
    parts += [name for name in names if len(name) > 1]
    return text("advice.either", some=", ".join(parts[:-1]), last=parts[-1]) if len(parts) > 1 else "".join(parts)
