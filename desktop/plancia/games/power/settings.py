"""The table settings as questions, for the setup screen and for changing them in mid-game."""

from plancia.engine.settings import Setting
from plancia.engine.text import text


def _setting(name: str, *, fixed_at_setup: bool = False) -> Setting:
    choices = {value: text(f"power.choice.{name}.{'on' if value else 'off'}") for value in (False, True)}
    return Setting(name, text(f"power.setting.{name}"), text(f"power.about.{name}"), choices, fixed_at_setup)


SETTINGS = (_setting("hidden_cash"), _setting("own_archenemies", fixed_at_setup=True), _setting("own_events"))
