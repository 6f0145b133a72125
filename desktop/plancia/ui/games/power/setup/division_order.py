"""Shows the six divisions as towers, which the player puts in the order of the real board."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.text import text
from plancia.games.power import words
from plancia.games.power.assumed import DIVISION_ORDER, Box
from plancia.games.power.facts import DIVISIONS
from plancia.ui.controls.basic import TARGET, Button
from plancia.ui.games.power.parts import EMBLEMS
from plancia.ui.games.power.view import colours
from plancia.ui.i18n import say
from plancia.ui.paint.pen import CENTRE, drawing
from plancia.ui.paint.rects import around, columns, inset, rows
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_ROOF, _SIGN, _FLOOR = 12, 30, 20


class DivisionButton(QWidget):
    def __init__(self, division: str) -> None:
        super().__init__()
        self._name = name = words.card(division)
        self._emblem = EMBLEMS[division]
        self.place, self.moved = 0, False
        self.left = Button(text("power-setup.move-left", division=name), icon="back", icon_only=True)
        self.right = Button(text("power-setup.move-right", division=name), icon="forward", icon_only=True)
        arrows, column = QHBoxLayout(), QVBoxLayout(self)
        for button in (self.left, self.right):
            button.setFixedSize(TARGET - 4, TARGET - 4)
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            button.setSizePolicy(policy)
        arrows.addWidget(self.left)
        arrows.addStretch()
        arrows.addWidget(self.right)
        column.setContentsMargins(6, _ROOF + _SIGN, 6, 6)
        column.addStretch()
        column.addLayout(arrows)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            scheme, body = colours(pen.theme), inset(QRectF(self.rect()), 1).adjusted(0, _ROOF, 0, 0)
            pen.box(QRectF(body.center().x() - body.width() / 4, 1, body.width() / 2, 2 * _ROOF), scheme.tower, None, 6)
            pen.box(body, scheme.tower, None, 8)
            sign = QRectF(body.x() + 4, body.y() + 2, body.width() - 8, _SIGN - 4)
            pen.text(sign, say(self._name), font(16, SEMIBOLD), scheme.on_tower, CENTRE)
            front = QRectF(body.x() + 6, sign.bottom() + 2, body.width() - 12, self.left.y() - sign.bottom() - 6)
            if (floors := int(front.height() // _FLOOR)) > 0:
                left, middle, right = columns(front, 3, 3)
                for window in (*rows(left, floors, 3), *rows(right, floors, 3)):
                    pen.box(window, scheme.window, None, 3)
                pen.piece(self._emblem, around(middle, min(middle.height(), 44)), scheme.on_tower)
            door = QRectF(body.center().x() - 16, self.left.y() + 4, 32, 32)
            if self.moved:
                pen.badge(door.center(), self.place + 1, 30)
            else:
                pen.text(door, str(self.place + 1), font(18, BOLD), scheme.on_tower, CENTRE)


class DivisionOrder(QWidget):
    edited = Signal()

    def __init__(self, box: Box) -> None:
        super().__init__()
        self._box = box
        self.towers = {division: DivisionButton(division) for division in DIVISIONS}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(8)
        for division, tower in self.towers.items():
            tower.left.clicked.connect(partial(self._move, division, -1))
            tower.right.clicked.connect(partial(self._move, division, 1))

    @property
    def in_order(self) -> list[DivisionButton]:
        return [self.towers[division] for division in self._box.value(DIVISION_ORDER)]

    def refresh(self) -> None:
        usual, towers = self._box.guess(DIVISION_ORDER), self.in_order
        while self._row.takeAt(0):
            pass
        for place, tower in enumerate(towers):
            self._row.addWidget(tower, 1)
            tower.place, tower.moved = place, tower is not self.towers[usual[place]]
            for arrow, other, end in ((tower.left, tower.right, 0), (tower.right, tower.left, len(towers) - 1)):
                if place == end and arrow.hasFocus():
                    other.setFocus()
                arrow.setVisible(place != end)
            tower.update()

    def _move(self, division: str, step: int, checked: bool = False) -> None:
        order = list(self._box.value(DIVISION_ORDER))
        place = order.index(division)
        order.insert(place + step, order.pop(place))
        self._box.set(DIVISION_ORDER, order)
        self.edited.emit()
