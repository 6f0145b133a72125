import pytest

from plancia.ui import window


@pytest.fixture(autouse=True)
def same_game_every_time(monkeypatch):
    monkeypatch.setattr(window, "new_seed", lambda: 1)
