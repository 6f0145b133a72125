from plancia.engine.text import text
from plancia.ui.dialogs import progress
from plancia.ui.dialogs.message_boxes import show_message
from tests.support.player import settle


def test_a_choice_that_starts_long_work_does_not_delete_the_box_in_the_middle_of_the_click(launch, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    player, happened = launch(), []

    def work():
        with progress.waiting(player.window, text("recovery.working")) as report:
            report(0.5)
        happened.append("worked")

    box = show_message(player.window, text("recovery.offer"), choices=[(text("recovery.start"), work)])
    box.destroyed.connect(lambda: happened.append("deleted"))
    player.button("recovery.start").click()
    happened.append("click over")
    settle()
    assert happened[0] == "click over" and sorted(happened[1:]) == ["deleted", "worked"]
