"""The score if the game ended now (PV a–d)."""

from plancia.games.power.rules import RULES
from plancia.ui.i18n import say
from tests.support.power import BLUE, FACTS, GREEN, INFLUENCE_SHARES_CORRUPTION, RED, company


def position(red_enemy=BLUE):
    """Red is in the green for influence and corruption, has three counsels, and is ahead of Blue but not of Green."""
    return company(
        tracks={RED: (7, 17, 3, 9), GREEN: (0, 18, 4, 0)},
        counsels={RED: [0, 1, 2], BLUE: [0, 0, 1]},
        enemies={
            seat: (enemy, INFLUENCE_SHARES_CORRUPTION) for seat, enemy in ((RED, red_enemy), (BLUE, RED), (GREEN, RED))
        },
    )


def seen_by(viewer, game):
    return RULES.standings(FACTS, RULES.view(game, viewer))


def test_the_score_now_has_a_part_for_each_source():
    red, blue, green = seen_by(RED, position())
    assert {say(part.label): part.points for part in red.parts} == {
        "Influence": 1,
        "Shares": 0,
        "Main departments": 0,
        "Corruption": 1,
        "Counsel": 1,
        "Archenemy": 1,
    }
    assert (red.total, blue.total, green.total) == (4, 0, 2)


def test_the_archenemy_part_shows_only_to_its_owner_until_the_end():
    met, missed = position(BLUE), position(GREEN)
    assert (seen_by(RED, met)[RED].total, seen_by(RED, missed)[RED].total) == (4, 3)
    for viewer in (None, BLUE, GREEN):
        assert seen_by(viewer, met) == seen_by(viewer, missed)
        assert [standing.is_complete for standing in seen_by(viewer, met)] == [seat == viewer for seat in range(3)]
    met.phase = "over"
    assert [(standing.total, standing.is_complete) for standing in seen_by(None, met)] == [
        (4, True),
        (0, True),
        (2, True),
    ]
