"""The panel that a click on the map opens: what the app knows of a place, and one more click to record a change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.events import Step, Turn
from plancia.engine.questions import Numbers, Pick, Value
from plancia.engine.rules import Editor
from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.edits.base import KEEP
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.rules import RULES
from plancia.match.scene import Scene
from plancia.ui.boards.place_editor import PlaceEditor
from plancia.ui.controls.arrow_focus import move_focus
from plancia.ui.controls.basic import Label, discard, scrolling
from plancia.ui.games.europa.map.popover_content import MAIN, PAGES, PRINTED, Content, Item, is_on_map, person_to_record
from plancia.ui.games.europa.map.popover_controls import Chip, OptionList
from plancia.ui.games.europa.map.widget import MapWidget
from plancia.ui.i18n import say, sentences
from plancia.ui.paint.pen import drawing
from plancia.ui.paint.rects import inset
from plancia.ui.paint.seat_letters import with_letters
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font

_WIDTH = 520
_LEAST_BESIDE = 100
_MARGIN = 12
_GAP = 6
_PICTURES = {
    "allies": "alliance",
    "active": "alliance",
    "marriages": "marriage",
    "disputed": "marriage",
    "wars": "war",
    "truces": "truce",
    "occupier": "occupied-town",
    "claims": "claim",
    "vassal": "pennant",
    "annexed": "crown",
    "large": "large-town",
    "cores": "key",
    "unrest": "unrest",
    "army": "soldier",
    "merchants": "merchant",
}


def open_popover(over: MapWidget, spot: QRect | None, place: str, scene: Scene) -> "Popover | None":
    """Returns the pop-over for a place of the map, or None if the scene has no such place."""
    record = scene.latest
    if record.after.map is None or not is_on_map(MapReader(record.facts, record.after), place):
        return None
    return Popover(over, spot, place, scene)


class Popover(PlaceEditor):
    """Records changes for one seat, which at first is the person whose turn it is or was last."""

    def __init__(self, over: MapWidget, spot: QRect | None, place: str, scene: Scene) -> None:
        """`spot` is the place's rectangle on the screen. The pop-over lies beside it, `over` the map's widget."""
        super().__init__(over.parentWidget())
        self._spot = spot and QRect(over.mapFromGlobal(spot.topLeft()), spot.size())
        self._map, self._scene, self._page = over, scene, MAIN
        self._seat = person_to_record(scene.latest.after)
        content = Content(MapReader(scene.latest.facts, scene.latest.after), place, self._seat)
        self._place = names.place(content.kind, content.key)
        self._outdated: Turn | None = None
        self._refusal: Text | None = None
        self._focused = ""
        self.buttons: dict[str, Chip] = {}
        """By what each does, such as "marriages", "owner:france", "influence+" or "page:area"."""
        self._area = scrolling(QWidget())
        frame = QVBoxLayout(self)
        frame.setContentsMargins(_MARGIN, _MARGIN - 4, _MARGIN, _MARGIN)
        frame.addWidget(self._area)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        look().changed.connect(self.finished)
        over.installEventFilter(self)

    def show_scene(self, scene: Scene, outdated: Turn | None) -> None:
        self._scene, self._outdated, self._refusal = scene, outdated, None
        if scene.latest.after.map is None:
            self.finished.emit()
            return
        self._build()
        if outdated:
            self._announce(text("mapedit.late", turn=outdated.title))

    def show_refusal(self, why: Text) -> None:
        self._refusal = why
        self._build()
        self._announce(why)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Closes when the map gives way to another page, or changes its size."""
        if event.type() in (QEvent.Type.Hide, QEvent.Type.Resize) and not (event.spontaneous() or self.isHidden()):
            self.finished.emit()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        elif not move_focus(self._stops(), event.key()):
            event.ignore()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Keeps Tab within the pop-over."""
        stops = self._stops()
        at = next((at for at, stop in enumerate(stops) if stop.hasFocus()), -1 if forwards else 0)
        stops[(at + (1 if forwards else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.box(inset(QRectF(self.rect()), 1), pen.theme.card, pen.theme.outline, 16, 1.5)

    def _stops(self) -> list[QAbstractButton]:
        """Returns the buttons that can be used, with the one that closes last."""
        return sorted(filter(Chip.isEnabled, self.buttons.values()), key=lambda chip: chip is self.buttons["close"])

    def _announce(self, words: Text) -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, say(words)))

    def _build(self) -> None:
        record = self._scene.latest
        content = Content(MapReader(record.facts, record.after), self._place, self._seat)
        self.buttons, self._seats = {}, with_letters(record).status.seats
        body = QWidget()
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(_GAP)
        column.addLayout(self._header(content))
        if self._page != MAIN:
            column.addLayout(self._tabs(content))
        elif content.kind == "province":
            if figures := content.figures:
                column.addWidget(Label(figures, font(16, SEMIBOLD)))
            column.addLayout(self._owners(content))
        self._add_items(column, content.items(self._page))
        if self._page != PRINTED:
            column.addLayout(self._footer(content))
        # What changes in length comes last, where it moves no button.
        if facts := sentences(tuple(content.facts(self._page))):
            column.addWidget(Label(facts, font(14), "soft"))
        self._add_notices(column, content)
        self.setAccessibleName(say(content.title_of(self._page)))
        self.setAccessibleDescription(f"{say(content.subtitle)}. {say(content.figures or '')} {facts}")

        if old := self._area.takeWidget():
            old.setParent(self)  # without an owner it would be deleted in the middle of its own click
            discard(old)
        self._area.setWidget(body)
        body.setAutoFillBackground(False)
        self._position(column)
        self.show()
        self.raise_()
        focused = self.buttons.get(self._focused)
        (focused if focused and focused.isEnabled() else self).setFocus()

    def _position(self, column: QBoxLayout) -> None:
        """Opens beside the place, panning the map to make room. Later it moves only if it must, so buttons stay."""
        room = self._map.rect().adjusted(6, 6, -6, -6)
        width = min(_WIDTH, room.width())
        height = min(column.totalHeightForWidth(width - 2 * _MARGIN) + 2 * _MARGIN - 4, room.height())
        spot = self._spot or QRect(room.center(), room.center())
        left, top = spot.center().x() - width // 2, spot.center().y() - height // 2
        if self.isVisible():
            left, top = self.x() - self._map.x(), self.y() - self._map.y()
        elif self._spot and room.width() > width + _LEAST_BESIDE:
            is_right = spot.center().x() < room.center().x()
            left = spot.right() + _GAP if is_right else spot.left() - width - _GAP
            if shift := max(room.left(), min(left, room.right() - width)) - left:
                self._map.pan(QPointF(shift, 0))
        else:
            top = spot.bottom() + _GAP if spot.center().y() < room.center().y() else spot.top() - height - _GAP
        left, top = max(room.left(), min(left, room.right() - width)), max(room.top(), min(top, room.bottom() - height))
        self.setGeometry(QRect(left, top, width, height).translated(self._map.pos()))

    def _header(self, content: Content) -> QBoxLayout:
        titles = QVBoxLayout()
        titles.setSpacing(0)
        titles.addWidget(Label(content.title_of(self._page), title_font(22)))
        if self._page == MAIN:
            titles.addWidget(Label(content.subtitle, font(14), "soft"))
        row = _row()
        row.addLayout(titles, 1)
        if self._page == MAIN and (cubes := content.cubes):
            where = text("mapedit.cubes-in", place=names.name_of(content.reader, "area", content.keys["area"]))
            label = Label(where, font(14, SEMIBOLD))
            label.setWordWrap(False)
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            row.addWidget(label)
            self._add_stepper(row, cubes, self._editor(cubes))
            row.addSpacing(_GAP)
        row.addWidget(self._add("close", Chip(text("button.close"), "close", bare=True), self.finished.emit))
        return row

    def _owners(self, content: Content) -> QBoxLayout:
        item = content.item("owner")
        assert item is not None
        editor, row = self._editor(item), _row()
        [field] = editor.fields()
        assert isinstance(field.question, Pick)
        row.addWidget(Label(field.question.text, font(14, SEMIBOLD)))
        for option in (option for option in field.question.options if not option.unlikely):
            seat = content.reader.seat_of(option.id)
            mark = self._seats[seat.id] if seat else ""
            chip = Chip(option.label, mark, checked=option.id == field.value, bare=bool(seat))
            chip.setAccessibleDescription(say(editor.title))
            row.addWidget(self._add(f"owner:{option.id}", chip, partial(self._enter, item, option.id)), int(not seat))
        other = Chip(text("mapedit.other-owner"), "more", bare=True)
        row.addWidget(self._add("owner", other, partial(self._list_options, item)))
        row.insertStretch(1)
        return row

    def _add_items(self, column: QBoxLayout, items: Sequence[Item]) -> None:
        """Adds the numbers and lists in two columns, and under them the switches, in as few rows as they need."""
        grid, switches = QGridLayout(), []
        grid.setHorizontalSpacing(_MARGIN)
        for item in items:
            editor = self._editor(item)
            [field] = editor.fields()
            label = item.label or field.question.text
            if item.on or not isinstance(field.question, Numbers | Pick):
                is_on = field.value == item.on if item.on else field.value
                value = (item.off if is_on else item.on) if item.on else not is_on
                chip = Chip(label, _PICTURES.get(item.what, ""), checked=is_on)
                chip.setAccessibleDescription(say(editor.title))
                switches.append(self._add(item.what, chip, partial(self._enter, item, value)))
                continue
            cell = _row()
            cell.addWidget(Label(label, font(14, SEMIBOLD)), 1)
            if isinstance(field.question, Numbers):
                self._add_stepper(cell, item, editor)
            else:
                chip = Chip(field.question.describe(field.value))
                chip.setFixedWidth(128)
                chip.setEnabled(len(field.question.options) > 1)
                chip.setAccessibleDescription(say(editor.title))
                cell.addWidget(self._add(item.what, chip, partial(self._list_options, item)))
            grid.addLayout(cell, *divmod(grid.count(), 2))
        for side in (0, 1):
            grid.setColumnStretch(side, 1)
        if grid.count():
            column.addLayout(grid)
        free = 0
        for chip in switches:
            if (free := free - chip.sizeHint().width() - _GAP) < 0:
                column.addLayout(row := _row())
                free = min(_WIDTH, self._map.width()) - 2 * _MARGIN - chip.sizeHint().width()
            row.addWidget(chip)

    def _add_stepper(self, row: QBoxLayout, item: Item, editor: Editor[Any]) -> None:
        [field] = editor.fields()
        for sign, picture, change in (("-", "minus", -1), ("+", "plus", 1)):
            value = [field.value[0] + change]
            chip = Chip(text(f"mapedit.{picture}", what=editor.title, count=field.value[0]), picture, bare=True)
            chip.setEnabled(field.question.accepts(value))
            row.addWidget(self._add(item.what + sign, chip, partial(self._enter, item, value)))
        number = Label(field.value[0], font(22, BOLD))
        number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        number.setFixedWidth(28)
        row.insertWidget(row.count() - 1, number)

    def _footer(self, content: Content) -> QBoxLayout:
        row = _row()
        row.addWidget(Label(text("mapedit.for", name=content.seat_name(self._seat)), font(14, SEMIBOLD)), 1)
        for number, seat in enumerate(self._seats):
            chip = Chip(text("mapedit.for", name=seat.name), seat, checked=number == self._seat, bare=True)
            row.addWidget(self._add(f"seat:{number}", chip, partial(self._show_seat, number)))
        if content.kind == "province" and self._page == MAIN:
            row.addSpacing(_GAP)
            row.addWidget(self._add("more", Chip(text("mapedit.more")), partial(self._show_page, "area")))
        return row

    def _tabs(self, content: Content) -> QBoxLayout:
        row = _row()
        back = Chip(text("mapedit.back"), "back", bare=True)
        row.addWidget(self._add("more", back, partial(self._show_page, MAIN)))
        for page in (page for page in PAGES if content.items(page)):
            chip = Chip(text(f"mapedit.kind.{page}"), checked=page == self._page)
            row.addWidget(self._add(f"page:{page}", chip, partial(self._show_page, page)))
        return row

    def _add_notices(self, column: QBoxLayout, content: Content) -> None:
        if self._refusal:
            column.addWidget(Label(self._refusal, font(15, SEMIBOLD), "danger"))
        if self._outdated:
            words = Label(text("mapedit.late", turn=self._outdated.title), font(14, SEMIBOLD), "change")
            chip = self._add("backdate", Chip(text("mapedit.backdate"), "undo"), self.backdate_requested.emit)
            column.addLayout(_notice(words, chip))
            return
        for number, step in enumerate(content.decisions(self._scene) if self._page == MAIN else ()):
            words = Label(f"{say(step.event.text)}. {sentences(step.event.why)}", font(14), "soft")
            chip = self._add(f"overrule:{number}", Chip(text("steps.overrule")), partial(self._overrule, step))
            column.addLayout(_notice(words, chip))

    def _add(self, name: str, chip: Chip, act: Callable[[], object]) -> Chip:
        self.buttons[name] = chip
        chip.clicked.connect(partial(self._press, name, act))
        return chip

    def _press(self, name: str, act: Callable[[], object], checked: bool = False) -> None:
        self._focused = name if self.buttons[name].hasFocus() else ""
        act()

    def _editor(self, item: Item) -> Editor[Any]:
        return RULES.editor(self._scene.latest.facts, self._scene.latest.after, item.place)

    def _enter(self, item: Item, value: Value) -> None:
        self.correction_requested.emit(item.place, [value])

    def _overrule(self, step: Step) -> None:
        self.overrule_requested.emit(step)

    def _list_options(self, item: Item) -> None:
        editor = self._editor(item)
        [field] = editor.fields()
        assert isinstance(field.question, Pick)
        options = [option for option in field.question.options if option.id != KEEP]
        OptionList(self.window(), editor.title, options, field.value).chosen.connect(partial(self._enter, item))

    def _show_seat(self, seat: int) -> None:
        self._seat, self._refusal = seat, None
        self._build()

    def _show_page(self, page: str) -> None:
        self._page, self._refusal = page, None
        self._build()


def _row() -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(_GAP)
    return row


def _notice(words: Label, chip: Chip) -> QBoxLayout:
    row = _row()
    chip.setAccessibleDescription(words.text())
    chip.setMinimumWidth(chip.sizeHint().width())
    row.addWidget(words, 1)
    row.addWidget(chip)
    return row
