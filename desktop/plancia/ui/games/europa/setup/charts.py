"""Gives a new game the target charts of its bots."""

from collections.abc import Sequence

import msgspec

from plancia.games import rules_of
from plancia.games.europa.facts import Facts
from plancia.games.europa.state import EuropaGame
from plancia.ui.games.europa.setup.draft import Seat
from plancia.ui.games.europa.targets import user_charts


def chart_key(seat: Seat) -> str:
    return seat.key or seat.name


def attach_charts(facts: Facts, seats: Sequence[Seat], game: EuropaGame) -> Facts:
    """Returns the facts with the charts in them. A bot that has none uses its printed one. Raises `UserError`."""
    charts = dict(rules_of("europa").load_facts().charts)  # any realm may come to replace a bot
    for seat, realm in zip(seats, game.seats, strict=True):
        if seat.bot and not seat.printed_chart and (found := user_charts.chart_for(chart_key(seat))):
            realm.chart = chart_key(seat)
            charts[realm.chart] = found
    return msgspec.structs.replace(facts, charts=charts)
