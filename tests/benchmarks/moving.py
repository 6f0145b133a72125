"""Pans and zooms Europa's map in the real window, and yields the time of every frame."""

import time
from math import cos, sin, tau

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF

FRAMES = 300


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False

    def frames(self, act=None, *arguments, seconds=0):
        """Acts, and times each turn of the event loop that paints: the first, and any others for so many seconds."""
        begun = time.perf_counter()
        end, before = begun + seconds, self.count
        if act:
            act(*arguments)
        while True:
            QCoreApplication.processEvents()
            if self.count > before:
                yield time.perf_counter() - begun
            begun, before = time.perf_counter(), self.count
            if begun >= end:
                return


def panning(shown):
    """Drags twice round Europe, close up, at about 1,000 pixels a second."""
    paints = Paints(shown)
    shown.show_places(["area/aragon"])
    list(paints.frames(seconds=0.1))
    for frame in range(FRAMES):
        turn = 2 * tau * frame / FRAMES
        yield from paints.frames(shown.pan, QPointF(-sin(turn), cos(turn)) * 17)
    yield from paints.frames(seconds=0.4)


def zooming(shown):
    """Zooms between the whole board and close up, resting at each end, where the redrawing counts too."""
    paints = Paints(shown)
    shown.show_whole_or_turn()
    list(paints.frames(seconds=0.1))
    for lap in range(FRAMES // 30):
        about = QPointF(shown.width() * (0.35 + 0.04 * lap), shown.height() * 0.6)
        for _ in range(30):
            yield from paints.frames(shown.zoom, 1.05 ** (-1) ** lap, about)
        yield from paints.frames(seconds=0.4)
