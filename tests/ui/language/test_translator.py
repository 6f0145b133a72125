"""Two translators word one scene at once, whatever the window's language."""

import pytest

from plancia.ui import i18n
from plancia.ui.language.translator import Translator
from tests.support.power import seated, stored


@pytest.mark.parametrize("window", ["en", "it"])
def test_one_scene_reads_in_two_languages_at_once(tmp_path, window):
    i18n.set_language(window)
    english, italian = Translator("en"), Translator("it")
    with stored(tmp_path / "game.plancia", seated()) as match:
        scene = match.scene()
    names = [seat.name for seat in scene.status.seats[:2]]
    assert (english.say(names), italian.say(names)) == ("Red and Blue", "Red e Blue")
    assert (english.say(scene.status.when), italian.say(scene.status.when)) == ("Setup", "Preparazione")
    assert i18n.language() == window


def test_a_language_without_catalogues_is_refused():
    with pytest.raises(ValueError, match="'fr'"):
        Translator("fr")
