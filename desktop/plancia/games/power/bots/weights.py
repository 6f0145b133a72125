"""What the bots value. The unit is about one good action."""

from msgspec import Struct
from msgspec.structs import replace


class Weights(Struct, frozen=True):
    # The cost of each step still to go towards a victory point, and of the point itself until it is scored.
    influence: float = 0.75
    share: float = 0.5
    main_department: float = 2.4
    corruption: float = 0.8
    counsel: float = 2.2
    unscored: float = 0.7
    # The archenemy point: what it costs at best, for each step behind, and for a lead that is easily lost.
    enemy: float = 1.0
    enemy_step: float = 0.6
    narrow_lead: float = 0.6
    # How much the goals count beyond the cheapest ones that would end the game.
    spare_goal: float = 0.5
    last_goal: float = 0.2
    # What is in hand. Money is by the million.
    cash: float = 1.3
    employee: float = 0.2
    department: float = 0.25
    card: float = 1.0
    # What is yet to come. Those that stand for steps are in steps.
    mergeable: float = 0.25
    next_influence: float = 0.8
    later_influence: float = 0.6
    due_bonus: float = 0.9
    income: float = 1.0
    future_head: float = 0.4
    counsel_if_ousted: float = 0.7
    counsel_if_resigning: float = 0.3
    counsel_if_elected: float = 0.2


FORESIGHT = Weights()
IMMEDIATE = replace(
    Weights(),
    mergeable=0,
    department=0.6,
    next_influence=0.5,
    later_influence=0,
    due_bonus=0,
    income=0,
    future_head=0,
    counsel_if_ousted=0,
    counsel_if_resigning=0,
    counsel_if_elected=0,
)
"""Counts only what a seat has on the table, with no thought of income or of who will head a division."""
