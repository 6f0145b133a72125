import pytest
from msgspec.structs import replace

from plancia.games.power.rules import RULES
from tests.support.power import DOWN, FACTS, RED, company, dept


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ({"supply": 59}, "employees"),
        ({"chairman": RED}, "managers"),
        ({"first": 3}, "seat numbers"),
        ({"units": {36: dept(RED, 2)}}, "offices"),
        ({"units": {0: dept(RED, 7)}, "supply": 53}, "staff"),
        ({"units": {0: dept(RED, 0)}, "supply": 60}, "staff"),
        ({"cards": {}}, "cards"),
        ({"revealed": ("strike",)}, "events"),
        ({"stack": (DOWN,)}, "stack"),
        ({"motivation": 9}, "motivation"),
        ({"motivation": -1}, "motivation"),
    ],
)
def test_an_impossible_state_is_refused(damage, named):
    with pytest.raises(ValueError, match=f"^impossible {named}$"):
        RULES.validate(FACTS, replace(company({0: dept(RED, 2)}), **damage))
