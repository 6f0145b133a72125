"""Works out all that the map shows of a scene, whatever the camera: the pieces, the turn's tags and the washes."""

from collections import defaultdict
from dataclasses import dataclass, field

from plancia.engine.questions import Option
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare.capacity import link_route
from plancia.match.scene import Scene, TurnRecord
from plancia.ui.boards.drawing import places_asked, places_lit
from plancia.ui.games.europa.map.armies import Trace, capacities_of
from plancia.ui.games.europa.map.glyphs import Glyph
from plancia.ui.games.europa.map.ground import Wash
from plancia.ui.games.europa.map.land import land_of
from plancia.ui.games.europa.map.pieces import Stack, Town, glyphs_of, seats_of, stacks_on, towns_on
from plancia.ui.games.europa.map.places import Places, is_map_place, parts_of
from plancia.ui.games.europa.map.sprites import Change, Tag

_ROWS = {"cubes": ("influence", "imperial"), "forces": ("army", "units", "ships"), "notes": ("dynamic", "plus-one")}
_ROW_OF = {piece: row for row, pieces in _ROWS.items() for piece in pieces}
_COUNTED = ("influence", "imperial", "army", "units", "rebels", "pirates")
_MOST_NUMBERS = 4
_MOST_BADGES = 8
"""A move with more marks than this, such as a late bot's towns, has its number only at the first."""
_MOST_NAMED = 8
"""With more places singled out, their names stay as small as any other."""
_Kind = tuple[str, int | None]
"""A kind of piece, and whose it is."""


@dataclass(frozen=True)
class Exhibits:
    """Holds what is laid over the ground. Two that are equal give the same layout."""

    towns: dict[str, Town]
    rows: dict[tuple[str, str], tuple[Glyph, ...]]
    """By place and by row: "cubes", "forces", "tokens", or "notes", which show only from near."""
    tags: dict[str, Tag]
    singled_out: tuple[str, ...]
    """The places whose names come first, and larger."""
    lit: tuple[str, ...]
    trace: Trace | None = None
    capacities: dict[str, Glyph] = field(default_factory=dict)
    """By Area, the capacity of the selected Army."""


class Contents:
    """Holds what the map shows of one scene."""

    def __init__(self, scene: Scene, found: str = "", selected: int | None = None) -> None:
        """`found` is a place that the player has searched for, and `selected` the seat whose Army they have chosen."""
        self.scene, self.told = scene, turn_shown(scene)
        self.reader = MapReader(scene.latest.facts, scene.latest.after)
        self.places, self.land = Places(self.reader), land_of(self.reader)
        self.stacks = [stack for stack in stacks_on(self.reader) if stack.place in self.places]
        self.asked: dict[str, Option] = {p: o for p, o in places_asked(scene).items() if self._is_drawn(p)}
        lit = places_lit(scene)
        self.lit = tuple(place for place in self.asked if place in lit)
        marks = scene.question.marks if scene.question else ()
        self.named = tuple(dict.fromkeys(place for mark in marks if self._is_drawn(place := _place_of(mark))))
        """The places that the question is about."""
        self._seats = seats_of(scene.status.seats)
        self._towns = towns_on(self.reader, self._seats)
        changes, numbers = self._read_marks()
        self.changed = tuple(changes)
        named = (*self.named, *([found] if found and found in self.places else ()))
        styled = (("lit", self.lit), ("changed", self.changed), ("named", named))
        self.washes = tuple(
            Wash(style, outline, parts_of(place)[0])  # type: ignore[arg-type]
            for style, places in styled
            for place in places
            if (outline := self.places.outline(place))
        )
        rows, tags = self._rows(changes), self._tags(changes, numbers)
        singled_out = tuple(dict.fromkeys((*named, *self.changed)))[:_MOST_NAMED]
        game = self.reader.game
        self.selected = selected if selected is not None and self.reader.state.armies.get(selected) else None
        self.capacities = {} if self.selected is None else capacities_of(self.reader, game.seats[self.selected])
        self.traced = self.told.turn.seat if self.selected is None else self.selected
        """The seat whose Army's link is drawn, if it has one."""
        self.exhibits = Exhibits(self._towns, rows, tags, singled_out, self.lit, self._trace(), self._plates())

    def answer_for(self, place: str) -> Option | None:
        """Returns the option that a click on a place chooses, if any."""
        return next((self.asked[each] for each in self.places.answered_by(place) if each in self.asked), None)

    def _trace(self) -> Trace | None:
        if self.traced is None or not (area := self.reader.state.armies.get(self.traced)):
            return None
        route = link_route(self.reader, self.reader.game.seats[self.traced], area)
        return Trace(self._seats[self.traced][0], route) if len(route) > 1 else None

    def _plates(self) -> dict[str, Glyph]:
        if self.selected is None:
            return {}
        colour = self._seats[self.selected][0]
        return {place: Glyph("capacity", colour, count=str(most or "")) for place, most in self.capacities.items()}

    def _is_drawn(self, place: str) -> bool:
        return is_map_place(place) and place in self.places

    def _read_marks(self) -> tuple[dict[str, list[_Kind]], dict[str, list[int]]]:
        """Returns, by changed place, the kinds of piece that changed there and the numbers of those moves."""
        changes: dict[str, list[_Kind]] = {}
        numbers: dict[str, list[int]] = defaultdict(list)
        for number, move in enumerate(self.told.moves, 1):
            # In the setup every piece is new, and badges would push them from their places.
            badges = 0 if not self.told.turn.round else 1 if len(move.event.marks) > _MOST_BADGES else _MOST_BADGES
            for index, mark in enumerate(move.event.marks):
                if self._is_drawn(place := _place_of(mark)):
                    kinds, (piece, _, seat) = changes.setdefault(place, []), mark[len(place) + 1 :].partition("/")
                    if piece and (kind := (piece, int(seat) if seat else None)) not in kinds:
                        kinds.append(kind)
                    numbers[place] += [number] * (number not in numbers[place] and index < badges)
        return changes, numbers

    def _rows(self, changes: dict[str, list[_Kind]]) -> dict[tuple[str, str], tuple[Glyph, ...]]:
        """Returns the pieces that stand in no tag."""
        rows: dict[tuple[str, str], tuple[Glyph, ...]] = {}
        for stack in self.stacks:
            if not any(_is_of(stack, kind) for kind in changes.get(stack.place, ())):
                key = (stack.place, _ROW_OF.get(stack.piece, "tokens"))
                rows[key] = rows.get(key, ()) + glyphs_of(stack, self._seats)
        return {key: glyphs for key, glyphs in rows.items() if glyphs}

    def _tags(self, changes: dict[str, list[_Kind]], numbers: dict[str, list[int]]) -> dict[str, Tag]:
        told = self.told
        earlier = list(stacks_on(MapReader(told.facts, told.before))) if changes and told.before.map else []
        return {
            place: Tag(
                tuple(change for kind in kinds if (change := self._change(place, kind, earlier))),
                tuple(numbers[place][-_MOST_NUMBERS:]),
            )
            for place, kinds in changes.items()
            if kinds or numbers[place]
        }

    def _change(self, place: str, kind: _Kind, earlier: list[Stack]) -> Change | None:
        piece, seat = kind
        if piece == "towns":
            town = self._towns.get(parts_of(place)[1]) if place.startswith("province/") else None
            return Change((town.near,)) if town else None
        was, now = ([s for s in stacks if s.place == place and _is_of(s, kind)] for stacks in (earlier, self.stacks))
        shown = now or [stack._replace(amount=1) if piece in ("influence", "imperial") else stack for stack in was]
        glyphs = tuple(g for stack in shown or [Stack(place, piece, seat)] for g in glyphs_of(stack, self._seats))
        before, after = (sum(stack.amount for stack in stacks) for stacks in (was, now))
        has_figure = piece in _COUNTED and before != after and (piece in ("influence", "imperial") or (was and now))
        is_gone = not now and (bool(was) or piece not in ("army", "units", "religion"))
        if not glyphs or not (now or is_gone):
            return None
        return Change(glyphs, is_gone, (before, after) if has_figure else None)


def turn_shown(scene: Scene) -> TurnRecord:
    """Returns the turn whose moves the panel beside the map lists: the latest that has more than answers."""
    return next(
        (record for record in (scene.latest, *reversed(scene.earlier)) if record.has_instructions), scene.latest
    )


def _place_of(mark: str) -> str:
    return "/".join(mark.split("/")[:2])


def _is_of(stack: Stack, kind: _Kind) -> bool:
    return stack.piece == kind[0] and (stack.seat is None or kind[1] is None or stack.seat == kind[1])
