"""Eight positions worked out on paper, with the default figures."""

from plancia.games.power.state import Card
from tests.support.power import (
    ACC,
    BLUE,
    BONUS,
    COM,
    CON,
    DEV,
    DOWN,
    GREEN,
    HR,
    INFLUENCE_SHARES_CORRUPTION,
    MEETING,
    RED,
    action,
    bribed,
    dept,
    event,
    main,
    meeting,
    turn,
)


def test_case_election():
    play = meeting(board=[BLUE, RED, GREEN, RED, BLUE])
    assert (play.game.chairman, play.game.board, play.track("influence")) == (BLUE, [RED, GREEN, RED, BLUE], [2, 3, 1])


def test_case_division_head():
    units = {ACC[1]: dept(RED, 2), ACC[2]: main(BLUE, 3), ACC[3]: dept(RED, 1)}
    play = meeting(units, heads={ACC: BLUE}, board=[GREEN])
    assert (play.question.seat, play.lit) == (BLUE, {"board", "counsel"})
    assert (play.click("counsel").game.heads[ACC], play.red.reserve) == (RED, 15)


def test_case_resignation():
    units = {HR[1]: dept(RED, 2), HR[2]: dept(RED, 1), HR[3]: main(RED, 3)}
    play = action(units, board=[GREEN, BLUE, BLUE, GREEN], heads={HR: RED}, cards={HR: bribed(BLUE)})
    assert (play.reserves, play.game.supply) == ([13, 16, 16], 54)
    play.click("resign", "board")
    assert (play.game.board, play.reserves, play.game.supply) == ([BLUE, GREEN, RED, RED, RED], [13, 17, 17], 60)
    assert (play.units, play.game.cards[HR.card]) == ({HR[3]: main(RED, 0)}, Card(BLUE, True, True))


def test_case_split():
    play = action({DEV[1]: dept(RED, 4), DEV[2]: dept(RED, 1)})
    play.click("split", HR[1], DEV[1], DEV[1], "done", HR[2], DEV[1], DEV[2], "done")
    assert play.units == dict.fromkeys([DEV[1], HR[1], HR[2]], dept(RED, 1))
    assert (play.game.supply, play.red.reserve) == (55 + 2, 16 - 1)


def test_case_bribery():
    play = action({DEV[1]: dept(BLUE, 3)}, heads={DEV: BLUE, CON: GREEN}).click("bribe")
    play.offer(DEV, 100, "no").offer(CON, 300, "yes")
    assert (play.cash, play.game.cards[CON.card]) == ([500, 800, 1100], bribed(RED))
    assert (play.track("corruption"), play.units) == ([1, 0, 1], {DEV[1]: dept(BLUE, 2)})


def test_case_bonus():
    units = dict.fromkeys([DEV[1], DEV[2], DEV[3]], dept(RED, 1)) | {HR[1]: main(RED, 2)}
    holdings = {"certificates": {RED: (2, 5)}, "board": [RED, RED], "chairman": RED, "cards": {CON: bribed(RED)}}
    assert event(BONUS, units, motivation=3, **holdings).red.cash == 800 + 1800


def test_case_events():
    play = turn(revealed=(), stack=(DOWN, "motivation_down_2", BONUS, DOWN, MEETING), cards={ACC: bribed(RED)})
    assert [play.pass_until("next-event").click(True).game.motivation for _ in range(4)] == [5, 3, 3, 2]
    assert (play.click("buy", "shares:6").red.cash, play.track("shares")[RED]) == (0, 6)
    assert play.click("pass", "pass", True).game.round == 2


def test_case_end():
    play = turn(
        tracks={RED: (7, 17, 0, 9), BLUE: (7, 0, 0, 0), GREEN: (5, 12, 4, 8)},
        counsels={GREEN: [DEV, HR, COM]},
        enemies={RED: (GREEN, INFLUENCE_SHARES_CORRUPTION), GREEN: (BLUE, ("shares", "corruption", "counsel"))},
        heads={DEV: BLUE},
    )
    play.click(True, "buy", "shares:1")
    assert (play.game.ended_by, play.points) == (RED, [4, 1, 3])
    play.click("found", HR[1], "bribe", [100], "no", "stop", True)
    assert (play.question, play.points, play.winners) == (None, [3, 1, 4], ["Green"])
