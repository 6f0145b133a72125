"""Europa's map in the real window, shown scenes that a test makes up. What it then asks for is only noted."""

from copy import deepcopy
from dataclasses import replace
from statistics import mode

from PySide6.QtCore import Qt

from plancia.engine.events import Event, Step, Turn
from plancia.engine.questions import Option, Pick, Proceed
from plancia.engine.text import text
from plancia.ui.games.europa.map.sprites import Name, Row, Tag
from tests.support.player import settle

WORDS = text("answer.done")
GO_ON = Proceed(text=WORDS, topic=WORDS, action=WORDS)
FRANCE, CASTILE, ENGLAND, AUSTRIA = range(4)


def picking(kind, lit, others=(), buttons=0):
    places = [Option(key, WORDS, place=f"{kind}/{key}", unlikely=key in others) for key in (*lit, *others)]
    return Pick(text=WORDS, topic=WORDS, options=(*places, *(Option(f"b{n}", WORDS) for n in range(buttons))))


class MapScreen:
    def __init__(self, player):
        self.player, self.board, self._opening = player, player.screen.board, player.scene
        self.answers, self.corrections = [], []
        player.screen.answered.disconnect()
        player.screen.answered.connect(lambda token, value: self.answers.append(value))
        self.board.correction_requested.disconnect()
        self.board.correction_requested.connect(self.corrections.append)

    @property
    def map(self):
        return self.board.map

    @property
    def page(self):
        return self.board.page_bar.current.partition("-")[2]

    def show(self, question=GO_ON, *, moves=(), change=None):
        """Shows Castile's turn. `change` alters the opening position, and each move is the marks of one step."""
        opening = self._opening
        before, after = deepcopy(opening.latest.after), deepcopy(opening.latest.after)
        after.phase, after.active, after.round = "actions", CASTILE, 1
        if change:
            change(after)
        turn = Turn(WORDS, WORDS, round=1, seat=CASTILE)
        steps = [Step(opening.checkpoint, 1, Event(WORDS, move=True, marks=tuple(marks))) for marks in moves]
        latest = replace(opening.latest, turn=turn, steps=steps, before=before, after=after, changes=[])
        scene = replace(opening, latest=latest, earlier=[], question=question, token=self.player.scene.token + 1)
        self.player.screen.show_scene(scene, [])
        settle()

    def point_of(self, place):
        return self.map.mapFromGlobal(self.board.frame_of(place).center())

    def click(self, place, button=Qt.MouseButton.LeftButton):
        self.player.click(self.map, button, self.point_of(place))

    def sees(self, place):
        return self.map.rect().contains(self.map.rect_of(place).center().toPoint())

    def colour_at(self, point):
        """The commonest colour on screen around a point of the plan, where a name may stand."""
        image, (x, y), near = self.map.grab().toImage(), map(round, self.map.camera.pixel(point)), range(-20, 21, 4)
        return mode(image.pixelColor(x + across, y + down).name().upper() for across in near for down in near)

    def pieces(self, place):
        rows = (each.sprite for each in self.map.placed if each.place == place and isinstance(each.sprite, Row))
        return [glyph for row in rows for glyph in row.glyphs]

    @property
    def tags(self):
        return {each.place: each.sprite for each in self.map.placed if isinstance(each.sprite, Tag)}

    @property
    def names(self):
        return [" ".join(each.sprite.lines) for each in self.map.placed if isinstance(each.sprite, Name)]
