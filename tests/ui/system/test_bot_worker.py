import sys
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest
from PySide6.QtCore import QObject

from plancia.engine.questions import Mind
from plancia.ui.system import bot_worker, tuning


class ReportsSwitchInterval(Mind, frozen=True):
    def think(self, stopped):
        return str(sys.getswitchinterval())


@pytest.fixture
def think(qtbot):
    def think():
        parent = QObject()
        bot = bot_worker.BotWorker(parent)
        bot.consider(ReportsSwitchInterval())
        qtbot.waitUntil(lambda: not bot.busy)
        return bot.thought

    return think


def test_threads_switch_each_whole_millisecond_and_only_while_a_bot_thinks(think):
    before = sys.getswitchinterval()
    microseconds = round(float(think()) * 1e6)
    assert microseconds // 1000 == 1  # as Python computes its wait on Windows
    assert sys.getswitchinterval() == before


def test_on_windows_the_system_timer_is_as_fine_as_that_and_then_is_put_back(think, monkeypatch):
    winmm = Mock()
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr(tuning, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))
    think()
    assert winmm.mock_calls == [call.timeBeginPeriod(1), call.timeEndPeriod(1)]
