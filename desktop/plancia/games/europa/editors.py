"""An editor for every part of a mat. What happens in ordinary play takes two clicks, within the game's limits."""

from collections.abc import Callable, Iterator
from typing import Any

from plancia.engine.forms import Form, flag_field, name_field, number_field, numbers_field, pick_field
from plancia.engine.questions import Option, PickSeveral, tidy_name
from plancia.engine.rules import Field
from plancia.engine.text import Text, UserError, text
from plancia.games.europa import deck, event_effects, own_score, places, realm_names, scoring, tokens, words
from plancia.games.europa.facts import AGES, FOCUS_AREAS, IDEA_TYPES, LEVELS, RELIGIONS, EuropaTable, Facts
from plancia.games.europa.map_memory import KEPT
from plancia.games.europa.mat import MAX_PRESTIGE, MIN_PRESTIGE, EnteredMat, Mat
from plancia.games.europa.state import BONDS, Bond, Claim, EuropaGame, Realm
from plancia.games.europa.war import occupation
from plancia.games.europa.war.sides import MOST_STRENGTH

RULE = "mat"
KEEP = "keep"
MOST = 40
ENTERED = text("europa.why.entered")


class RealmForms:
    def __init__(self, facts: Facts, game: EuropaGame, realm: Realm) -> None:
        self.facts, self.game, self.realm = facts, game, realm

    def __iter__(self) -> Iterator[Form]:
        realm = self.realm
        yield self._choice("religion", {r: text(f"europa.religion.{r}") for r in RELIGIONS})
        yield self._flag("event_taken")
        yield self._flag("hre_member")
        yield self._passed()
        yield self._form("name", lambda: [name_field(words.figure("name"), realm.name)], self._rename)
        if realm.bot:
            yield from self._mat_forms()
            return
        yield self._own_score()
        if realm.quest:  # until then the app asks
            yield self._flag("quest")
        if realm.total is not None:
            yield self._number("total", MIN_PRESTIGE, MAX_PRESTIGE)

    def _own_score(self) -> Form:
        facts, game, person = self.facts, self.game, self.realm

        def fields() -> list[Field]:
            return [numbers_field(words.figure(own_score.PART), *own_score.amounts(facts, game, person).values())]

        def store(_: EuropaTable, values: list[int]) -> None:
            own_score.store(facts, game, person, values)
            if person.total is not None and person.own_score:
                scoring.settle_total(game, person)

        return self._form(own_score.PART, fields, store)

    def _mat_forms(self) -> Iterator[Form]:
        bot, pieces = self.realm, self.facts.pieces
        limits = {
            **dict.fromkeys(("power", "spent", "influence", "colonists", "cardinals"), pieces.cubes),
            **dict.fromkeys(("ships", "rebels"), MOST),
            "army": bot.manpower,
            "unrest": bot.towns,
            "large": pieces.large_towns,
            "small": pieces.small_towns_with_income_tile,
        }
        for part, most in limits.items():
            yield self._gain_or_loss(part, 0, most)
        yield self._gain_or_loss("prestige", MIN_PRESTIGE, MAX_PRESTIGE)
        yield self._number("manpower", max(self.facts.manpower.least, bot.army), self.facts.manpower.most)
        yield self._number("manpower_tokens", 0, self.facts.manpower.most)
        yield from self._occupied()
        yield self._number("colonial_towns", 0, bot.towns)
        yield self._number("cores", 0, pieces.cores)
        yield self._number("milestones", 0, MOST)
        yield from map(self._ideas, IDEA_TYPES)
        yield self._flag("quest")
        yield self._choice("level", {level: text(f"europa.level.{name}") for level, name in enumerate(LEVELS)})
        yield self._form("merchant", lambda: [name_field(words.figure("merchant"), bot.merchant)], self._move_merchant)
        yield self._army_place()
        yield self._focus()
        yield from self._claims()
        for kind in BONDS:
            yield from self._bonds(kind)
        if bot.map_memory.sure:
            yield self._map_memory()
        yield self._deck()
        yield self._removals()
        own = next((key for key in (bot.chart, bot.key, bot.name) if key in self.facts.charts), None)
        if own is not None:
            yield self._choice("chart", {"": text("europa.a.printed-chart"), own: text("europa.a.app-chart")})

    def _form(self, part: str, fields: Callable[[], list[Field]], store: Callable[..., None], **more: Any) -> Form:
        title = text("figure.of-seat", name=words.realm(self.realm), figure=words.figure(part))
        return Form(places.of(self.realm.id, part), title, fields, store, short_title=words.figure(part), **more)

    def _mat(self, table: EuropaTable) -> Mat:
        return EnteredMat(table, self.game, self.realm.id, RULE)

    def _counter(self, part: str, least: int, most: int) -> Callable[[], list[Field]]:
        return lambda: [number_field(words.figure(part), getattr(self.realm, part), least, most)]

    def _gain_or_loss(self, part: str, least: int, most: int) -> Form:
        def store(table: EuropaTable, value: list[int]) -> None:
            event_effects.change(self._mat(table), part, value[0] - getattr(self.realm, part), ENTERED)

        further = places.of(self.realm.id, "army_place") if part == "army" else ""
        return self._form(part, self._counter(part, least, most), store, quick=True, further=further, tells=True)

    def _number(self, part: str, least: int, most: int) -> Form:
        return self._form(
            part, self._counter(part, least, most), lambda _, v: setattr(self.realm, part, v[0]), quick=True
        )

    def _occupied(self) -> Iterator[Form]:
        bot = self.realm

        def count(table: EuropaTable, value: list[int]) -> None:
            bot.occupied, bot.rebel_large, bot.occupied_tax = value[0], None, None
            occupation.note_overrun(self.game)
            occupation.queue_sizing(table, [bot])

        def worth() -> list[Field]:
            possible = occupation.lost_tax_range(bot)
            now = bot.lost_tax if bot.occupied_tax is None else bot.occupied_tax
            return [number_field(words.figure("occupied_tax"), now, possible[0], possible[-1])]

        def store_worth(_: EuropaTable, value: list[int]) -> None:
            occupation.set_lost_tax(bot, value[0])
            bot.occupied_tax = None

        is_open = bot.occupied_tax is not None or len(bot.possible_rebel_large) > 1
        further = places.of(bot.id, "occupied_tax") if is_open else ""
        yield self._form("occupied", self._counter("occupied", 0, bot.towns), count, quick=True, further=further)
        if is_open:
            yield self._form("occupied_tax", worth, store_worth, quick=True)

    def _flag(self, part: str) -> Form:
        def fields() -> list[Field]:
            return [flag_field(words.figure(part), getattr(self.realm, part))]

        return self._form(part, fields, lambda _, value: setattr(self.realm, part, value), quick=True)

    def _choice(self, part: str, labels: dict[Any, Text]) -> Form:
        def fields() -> list[Field]:
            options = [Option(str(value), label) for value, label in labels.items()]
            return [pick_field(words.figure(part), options, getattr(self.realm, part))]

        def store(_: EuropaTable, answer: str) -> None:
            setattr(self.realm, part, next(value for value in labels if str(value) == answer))

        return self._form(part, fields, store, quick=True)

    def _passed(self) -> Form:
        game, realm = self.game, self.realm

        def store(_: EuropaTable, passed: bool) -> None:
            if passed != (realm.id in game.passes):
                game.passes = [seat for seat in game.passes if seat != realm.id] + [realm.id] * passed
                realm.last_turn_taken = False

        return self._form(
            "passed", lambda: [flag_field(words.figure("passed"), realm.id in game.passes)], store, quick=True
        )

    def _rename(self, _: EuropaTable, name: str) -> None:
        self.realm.name = tidy_name(name)
        if not (self.realm.name or self.realm.key):
            raise UserError("europa.error.no-name")
        if realm_names.is_taken(self.realm.key, self.realm.name, self.game.opponents(self.realm)):
            raise UserError("europa.error.same-realm")

    def _move_merchant(self, _: EuropaTable, node: str) -> None:
        self.realm.merchant = tidy_name(node)

    def _ideas(self, kind: str) -> Form:
        ideas = self.realm.ideas

        def fields() -> list[Field]:
            return [number_field(words.figure(kind), ideas[kind], 0, MOST)]

        return self._form(kind, fields, lambda _, value: ideas.update({kind: value[0]}), quick=True)

    def _army_place(self) -> Form:
        bot = self.realm

        def fields() -> list[Field]:
            return [
                flag_field(words.figure("army_on_map"), bot.army_on_map),
                name_field(words.figure("area"), bot.army_place),
                number_field(words.figure("capacity"), bot.capacity or 0, 0, MOST),
            ]

        def store(_: EuropaTable, on_map: bool, place: str, capacity: list[int]) -> None:
            bot.army_on_map, bot.capacity_checked = on_map, True
            bot.army_place, bot.capacity = (tidy_name(place), capacity[0] or None) if on_map else ("", None)

        return self._form("army_place", fields, store)

    def _focus(self) -> Form:
        bot = self.realm

        def fields() -> list[Field]:
            areas = [Option(area, text(f"europa.focus.{area}")) for area in FOCUS_AREAS]
            most = min(max(self.game.rulings.focus_cubes), bot.focus_cubes + bot.supply(self.facts))
            cubes = number_field(words.figure("focus_cubes"), bot.focus_cubes, 0, most)
            return [pick_field(words.figure("focus_area"), areas, bot.focus_area or FOCUS_AREAS[0]), cubes]

        def store(_: EuropaTable, area: str, cubes: list[int]) -> None:
            bot.focus_area, bot.focus_cubes = area if cubes[0] else "", cubes[0]

        return self._form("focus_cubes", fields, store)

    def _claims(self) -> Iterator[Form]:
        bot = self.realm

        def quick_fields() -> list[Field]:
            options = [Option(KEEP, text("europa.a.keep")), Option("plain", text("europa.a.add-claim"))]
            options.append(Option("colonial", text("europa.a.add-colonial-claim")))
            options += [Option(str(c.number), text("europa.a.remove", what=words.claim(c))) for c in bot.claims]
            return [pick_field(words.figure("claims"), options, KEEP)]

        def change(table: EuropaTable, choice: str) -> None:
            if choice.isdigit():
                tokens.drop_claim(self._mat(table), next(c for c in bot.claims if c.number == int(choice)), ENTERED)
            elif choice != KEEP:
                tokens.queue_claim(self._mat(table), "entered", colonial=choice == "colonial")

        def names() -> list[Field]:
            return [name_field(words.claim(Claim(c.number, "", c.colonial)), c.place) for c in bot.claims]

        def rename(_: EuropaTable, *named: str) -> None:
            for claim, place in zip(bot.claims, named, strict=True):
                claim.place = tidy_name(place)

        further = places.of(bot.id, "claims-names") if bot.claims else ""
        yield self._form("claims", quick_fields, change, quick=True, further=further, tells=True)
        if bot.claims:
            yield self._form("claims-names", names, rename)

    def _bonds(self, kind: str) -> Iterator[Form]:
        game, bot = self.game, self.realm
        bonds: list[Bond] = getattr(bot, kind)
        most = {"allies": self.facts.pieces.alliances, "marriages": self.facts.pieces.marriages}.get(kind, MOST)
        flag = {"allies": "active", "wars": "overrun"}.get(kind, "")

        def quick_fields() -> list[Field]:
            free = [r for r in game.opponents(bot) if all(bond.seat != r.id for bond in bonds)]
            options = [
                Option(KEEP, text("europa.a.keep")),
                Option("add:", text("europa.a.add", what=text("europa.npr"))),
            ]
            options += [Option(f"add:{r.id}", text("europa.a.add", what=words.realm(r))) for r in free]
            options += [
                Option(f"remove:{i}", text("europa.a.remove", what=words.bond(game, b))) for i, b in enumerate(bonds)
            ]
            return [pick_field(words.figure(kind), options, KEEP)]

        def change(table: EuropaTable, choice: str) -> None:
            (way, _, which), mat = choice.partition(":"), self._mat(table)
            if way == KEEP:
                return
            bond = bonds[int(which)] if way == "remove" else Bond(seat=int(which) if which else None)
            other = game.seats[bond.seat] if bond.seat is not None else bot
            if way == "add" and max(len(bonds), len(getattr(other, kind))) >= most:
                raise UserError("europa.error.no-token", most=most)
            (mat.bind if way == "add" else mat.unbind)(kind, bond)
            step = mat.say(f"europa.step.bond.{way}", kind=words.figure(kind), other=words.bond(game, bond))
            mat.tell(step, ENTERED, marks=(kind,), move=False)

        def details() -> list[Field]:
            fields = []
            for index, bond in enumerate(bonds):
                label = words.numbered_bond(game, index, bond)
                if bond.seat is None:
                    fields.append(name_field(label, bond.name))
                if flag:
                    fields.append(flag_field(text(f"europa.figure.{flag}", what=label), getattr(bond, flag)))
                if bond.strength is not None:
                    fields.append(
                        number_field(text("war.figure.strength", what=label), bond.strength, 0, MOST_STRENGTH)
                    )
            return fields

        def describe(_: EuropaTable, *values: Any) -> None:
            given = iter(values)
            for bond in bonds:
                if bond.seat is None:
                    bond.name = tidy_name(next(given))
                if flag:
                    setattr(bond, flag, next(given))
                if bond.strength is not None:
                    [bond.strength] = next(given)

        detailed = any(flag or bond.seat is None for bond in bonds)
        further = places.of(bot.id, f"{kind}-names") if detailed else ""
        yield self._form(kind, quick_fields, change, quick=True, further=further, tells=True)
        if detailed:
            yield self._form(f"{kind}-names", details, describe)

    def _map_memory(self) -> Form:
        """Returns the form for the answers that the app would give itself. All others are asked again anyway."""
        memory = self.realm.map_memory
        questions = {kept.fact: text(f"europa.q.{step}") for step, kept in KEPT.items() if kept.fact in memory.sure}

        def store(_: EuropaTable, *answers: bool) -> None:
            corrected = {f: answer for f, answer in zip(questions, answers, strict=True) if answer != memory.facts[f]}
            memory.facts |= corrected
            for step, kept in KEPT.items():
                if kept.fact in corrected:  # the turn knows an answer by either name
                    self.game.turn.answers.pop(step, None)
                    self.game.turn.answers.pop(kept.fact, None)

        def fields() -> list[Field]:
            is_alone = len(questions) == 1  # a dialog names its fields only if it has several
            return [flag_field(asked, memory.facts[f], asked if is_alone else None) for f, asked in questions.items()]

        return self._form("map_memory", fields, store)

    def _cards(self, label: Text, offered: list[int], chosen: list[int]) -> Field:
        options = words.card_options(self.facts, offered)
        cards = PickSeveral(text=label, topic=label, options=options, most=len(options), none=text("europa.a.no-card"))
        return Field(cards, list(map(str, sorted(chosen))))

    def _deck(self) -> Form:
        cards = self.realm.deck
        movable = sorted([*cards.draw, *cards.used, *cards.focus, *cards.out])

        def store(_: EuropaTable, picked: list[str]) -> None:
            draw = sorted(map(int, picked))
            cards.used += cards.draw
            cards.draw = draw
            for pile in ("used", "focus", "out"):
                setattr(cards, pile, [card for card in getattr(cards, pile) if card not in draw])
            cards.returned = [card for card in cards.returned if card in draw]

        return self._form("deck", lambda: [self._cards(words.figure("deck"), movable, cards.draw)], store)

    def _removals(self) -> Form:
        bot, game = self.realm, self.game
        ages = [age for age in AGES if game.age <= age <= max(game.options.last_age, game.age)]

        def fields() -> list[Field]:
            everything = [card.id for card in self.facts.cards]
            return [
                self._cards(text("europa.age", age=words.ROMAN[a]), everything, bot.removals.get(a, [])) for a in ages
            ]

        def store(_: EuropaTable, *picked: list[str]) -> None:
            for age, cards in zip(ages, picked, strict=True):
                if cards or age in bot.removals:
                    bot.removals[age] = sorted(map(int, cards))
            deck.apply_removals(bot.deck, bot.removals.get(game.age, []))

        return self._form("removals", fields, store)
