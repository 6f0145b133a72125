"""Victory points and the end of the game."""

import pytest

from tests.support.power import (
    ACC,
    BLUE,
    COM,
    CON,
    DEV,
    GREEN,
    HR,
    INFLUENCE_SHARES_CORRUPTION,
    LEG,
    MEETING,
    RED,
    action,
    edited,
    meeting,
    turn,
)

FOUR_POINTS = (7, 18, 4, 9)
ALMOST = (7, 17, 4, 9)


@pytest.mark.parametrize(("track", "green"), list(enumerate(FOUR_POINTS)))
def test_each_track_in_its_green_or_gold_zone_is_one_point(track, green):
    levels = {RED: green - 1, BLUE: green, GREEN: green + 30}
    tracks = {seat: [level * (at == track) for at in range(4)] for seat, level in levels.items()}
    assert action(tracks=tracks).points == [0, 1, 1]


def test_counsels_in_three_different_divisions_are_one_point():
    counsels = {RED: [DEV, DEV, HR, HR], BLUE: [DEV, HR, CON], GREEN: [DEV, HR, COM, ACC, LEG, CON]}
    assert action(counsels=counsels).points == [0, 1, 1]


@pytest.mark.parametrize(("own", "points"), [((2, 2, 0, 2), 1), ((2, 2, 3, 1), 0), ((6, 0, 3, 6), 0)])
def test_being_ahead_of_the_archenemy_in_all_three_competences_is_one_point(own, points):
    tracks = {RED: own, BLUE: (1, 1, 1, 1), GREEN: (5, 5, 0, 5)}
    assert action(tracks=tracks, enemies={RED: (BLUE, INFLUENCE_SHARES_CORRUPTION)}).points[RED] == points


@pytest.mark.parametrize(
    ("own", "points"), [((4, 4, 0, 0), 1), ((4, 4, 0, 4), 1), ((4, 3, 3, 2), 0), ((2, 2, 0, 2), 0)]
)
def test_with_ones_own_colour_leading_everybody_in_two_competences_is_one_point(own, points):
    tracks = {RED: own, BLUE: (3, 1, 0, 3), GREEN: (1, 3, 0, 1)}
    assert action(tracks=tracks, enemies={RED: (RED, INFLUENCE_SHARES_CORRUPTION)}).points[RED] == points


def test_the_counsel_competence_counts_every_counsel():
    enemies = {RED: (BLUE, ("influence", "shares", "counsel"))}
    play = action(tracks={RED: (1, 1, 0, 0)}, counsels={RED: [DEV] * 3, BLUE: [HR, COM]}, enemies=enemies)
    assert play.points[RED] == 1


def test_four_points_are_announced_and_the_turn_is_played_out():
    play = turn(tracks={BLUE: ALMOST}).click(True, "pass", "buy", "shares:1")
    assert ("Blue announces 4 victory points" in play.steps, play.question.seat) == (True, GREEN)
    assert play.click("pass").asking == "count"
    assert (play.click(True).question, play.winners) == (None, ["Blue"])


def test_three_points_end_nothing():
    assert action(tracks={RED: ALMOST}).click("pass").asking == "next-event"


def test_four_points_at_the_meeting_leave_one_whole_turn():
    play = meeting(board=[GREEN], tracks={GREEN: (5, 18, 4, 9)})
    assert play.game.ended_by == GREEN
    assert [each.seat for each in play.pass_until("count").turns] == [None, None, RED, BLUE, GREEN]


@pytest.mark.parametrize(("cash", "winners"), [({BLUE: 850, GREEN: 5000}, ["Blue"]), ({}, ["Red", "Blue"])])
def test_a_tie_goes_to_the_most_cash_and_is_then_shared(cash, winners):
    play = action(tracks={RED: FOUR_POINTS, BLUE: FOUR_POINTS}, cash=cash).click("pass", True)
    assert (play.winners, "the most cash wins" in play.log) == (winners, bool(cash))


@pytest.mark.parametrize(("levels", "over"), [(("random",) * 3, True), (("random", "random", ""), False)])
def test_the_cap_on_rounds_ends_only_games_without_people(levels, over):
    play = turn(levels=levels, stack=(MEETING,), facts=edited(max_rounds=1)).click(True)
    assert (play.question is None, "A game between bots stops" in play.log) == (over, over)


def test_bots_play_on_before_the_cap():
    assert turn(levels=("random",) * 3, stack=(MEETING,), facts=edited(max_rounds=2)).click(True).game.round == 2


def test_edited_green_zones_count():
    assert action(tracks={RED: (0, 16, 0, 8)}, facts=edited(victory={"green": (7, 16, 4, 8)})).points[RED] == 2
