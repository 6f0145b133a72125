"""What a turn orders on the table, with the mats on screen only and with physical ones."""

import pytest

from plancia.engine.questions import Pick
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Bond
from plancia.simulate import simulate
from plancia.ui.i18n import say
from tests.games.europa.test_properties import ENTRIES, crowded
from tests.support.europa import FACTS, position, with_deck

MOST_MOVES_PER_BOT_TURN = 2.5
MAP = {"large", "small", "ships", "unrest", "influence", "cardinals", "cores", "claims", "allies", "marriages"}
MAT = {"power", "spent", "prestige", "army", "focus_cubes", "colonists"}
ENTERED = {"bot-effects", "upheaval"}
"""The forms in which the player says what they have done themselves."""


def on_screen(play):
    play.physical_boards = False
    return play


def figures(game):
    return {figure.place: figure.value for figure in RULES.figures(FACTS, game)}


def played_out(entry, seed, *, physical_boards):
    """Walks a chart at random, and returns the play and the places whose figure has changed."""
    play, random = crowded(seed)
    play.physical_boards, before = physical_boards, figures(play.game)
    play.at(entry)
    while not play.done:
        play.answer(play.question.random_answer(random))
    return play, {place for place, value in figures(play.game).items() if value != before[place]}


def ordered(play):
    return {place for event in play.events if event.move for place in event.marks}


def part_of(place):
    return place.partition(":")[0]


def test_a_bot_turn_takes_few_moves():
    games = [simulate(RULES, FACTS, seed, bots) for seed, bots in enumerate((2, 3, 4))]
    assert all(game["finished"] and game["moves"] for game in games)
    assert sum(game["moves"] for game in games) / sum(game["turns"] for game in games) <= MOST_MOVES_PER_BOT_TURN


@pytest.mark.parametrize("entry", ENTRIES)
def test_physical_boards_are_told_every_change_of_the_mat_and_the_map(entry):
    for seed in range(8):
        play, changed = played_out(entry, seed, physical_boards=True)
        assert {place for place in changed if part_of(place) in MAP | MAT} <= ordered(play), (seed, play.log)


@pytest.mark.parametrize("entry", ENTRIES)
def test_on_screen_only_the_map_is_moved(entry):
    for seed in range(8):
        play, changed = played_out(entry, seed, physical_boards=False)
        assert not {part_of(place) for place in ordered(play)} & (MAT - {"army"}), (seed, play.log)
        assert "card" not in play.asked
        if not ENTERED & set(play.asked):
            assert {place for place in changed if part_of(place) in MAP} <= ordered(play), (seed, play.log)


@pytest.mark.parametrize("seed", range(20))
def test_every_bot_turn_has_a_headline(seed):
    play, _ = played_out("main 1", seed, physical_boards=False)
    assert play.headline, play.log


@pytest.mark.parametrize("entry", ENTRIES)
def test_an_option_that_means_nothing_is_the_refusal(entry):
    for seed in range(8):
        play, random = crowded(seed)
        play.at(entry)
        while not play.done:
            options = play.question.options if isinstance(play.question, Pick) else ()
            if any(option.id == "none" or say(option.label) == "0" for option in options):
                assert sum(option.refusal for option in options) == 1, play.asking
            play.answer(play.question.random_answer(random))


def test_done_is_a_persons_nothing_and_keeps_its_digit():
    play = position("pb")
    play.game.active = 0
    assert [(o.id, o.key) for o in play.start("turn").question.options if o.refusal] == [("done", "1")]


def test_a_focus_card_moves_nothing_on_the_table():
    focus = next(card.id for card in FACTS.cards if card.focus and not card.discard)
    play = on_screen(with_deck(position(), draw=[focus])).at("main 1").script({"convert-1": False})
    assert (play.moves, play.mat("focus_cubes")) == ([], (1,))
    assert play.headline.startswith("Austria ")
    # With a physical mat: pay, move the cube to the Focus, and set the card aside.
    assert len(with_deck(position(), draw=[focus]).at("main 1").script({"convert-1": False}).moves) == 3


@pytest.mark.parametrize(
    ("physical_boards", "app_rolls", "asked"), [(True, False, True), (True, True, False), (False, False, False)]
)
def test_the_app_holds_the_deck_unless_the_players_keep_the_mats_and_roll(physical_boards, app_rolls, asked):
    play = position()
    play.physical_boards, play.app_rolls = physical_boards, app_rolls
    assert (play.at("main 9").asking == "card") == asked


def test_cubes_taken_back_twice_in_a_turn_are_one_move():
    mat = {"power": 0, "influence": 30, "wars": [Bond("Ulm")], "marriages": [Bond()] * 3}
    play = on_screen(position(**mat)).at("diplomacy 15")
    assert play.steps == ["recover.influence", "influence", "recover.influence", "diplomacy-21"]
    assert (len(play.moves), " 4 " in play.moves[0]) == (3, True)
    assert all(event.where for event in play.events if event.move)


def test_pieces_are_called_by_their_colour():
    play = on_screen(position()).at("naval 6")
    [move] = play.moves
    assert play.bot.colour in move and "Austria" not in move


def test_an_entered_event_is_told_back_only_to_those_who_keep_the_mats():
    def moves(physical_boards):
        play = position()
        play.physical_boards = physical_boards
        play.start("event-effects", 0, "A").effects({"power": 2, "small": 1, "ships": 1, "unrest": 1})
        assert play.mat("power small ships unrest") == (11, 5, 1, 1)
        return {part_of(place) for place in ordered(play)}

    assert moves(physical_boards=False) == {"unrest"}
    assert moves(physical_boards=True) == {"power", "small", "ships", "unrest"}
