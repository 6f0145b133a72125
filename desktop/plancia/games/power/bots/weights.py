"""What the bots value, fitted by games between greedy bots. The unit is about one good action."""

from msgspec import Struct
from msgspec.structs import replace


class Weights(Struct, frozen=True):
    # The cost of each step still to go towards a victory point, and of the point itself until it is scored.
    influence: float = 0.94
    share: float = 0.91
    main_department: float = 2.22
    corruption: float = 0.58
    counsel: float = 1.09
    unscored: float = 0.85
    # The archenemy point: what it costs at best, for each step behind, and for a lead that is easily lost.
    enemy: float = 0.86
    enemy_step: float = 0.24
    narrow_lead: float = 0.36
    # How much the goals count beyond the cheapest ones that would end the game.
    spare_goal: float = 0.9
    last_goal: float = 0.12
    # What is in hand. Money is by the million.
    cash: float = 1.19
    employee: float = 0.08
    department: float = 0.12
    card: float = 1.24
    # What is yet to come. Those that stand for steps are in steps.
    mergeable: float = 0.25
    next_influence: float = 0.6
    later_influence: float = 0.49
    due_bonus: float = 1.16
    income: float = 2.01
    future_head: float = 0.56
    counsel_if_ousted: float = 0.75
    counsel_if_resigning: float = 0.29
    counsel_if_elected: float = 0.49


FORESIGHT = Weights()
IMMEDIATE = replace(FORESIGHT, due_bonus=0, income=0, later_influence=0, counsel_if_ousted=0, counsel_if_elected=0)
"""Counts what a seat has and what it would win if the meeting were now, with no thought of income or later rounds."""
