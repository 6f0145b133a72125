"""No two seats are called alike, in any language."""

import tomllib

import pytest

from plancia.bundle import bundled
from plancia.engine.text import UserError
from plancia.games.europa import setup
from plancia.games.europa.facts import Start
from plancia.storage.settings import LANGUAGES
from plancia.ui import i18n
from tests.support.europa import FACTS, position


def test_the_names_that_the_rules_know_are_those_that_are_shown():
    shown = {key: set() for key in FACTS.realms}
    for language in LANGUAGES:
        i18n.set_language(language)
        for key, names in shown.items():
            names.add(i18n.tr(f"europa.realm.{key}"))
    listed = tomllib.loads(bundled("resources", "europa", "realm-names.toml").read_text("utf-8"))
    assert {key: set(names) for key, names in listed.items()} == shown


@pytest.mark.parametrize("name", ["Austria", "France", "Francia", "  fráncia"])
def test_a_realm_cannot_be_renamed_as_another_is_called(name):
    with pytest.raises(UserError, match="same-realm"):
        position("bpp").start("phase", "peace").correct("name:1", name)


@pytest.mark.parametrize("name", ["Spain", "Castiglia", "England"])
def test_it_can_take_any_other_name(name):
    assert position("bpp").start("phase", "peace").correct("name:1", name).seats[1].name == name


def test_it_cannot_get_its_own_name_back_once_another_has_it():
    play = position("bpp").start("phase", "peace").correct("name:1", "Spain").correct("name:2", "Castile")
    with pytest.raises(UserError, match="same-realm"):
        play.correct("name:1", "")


def test_setup_refuses_a_typed_name_that_is_a_seated_realms_in_another_language():
    france, typed = (setup.new_realm(FACTS, k, Start(), c, bot=True) for k, c in (("france", "blue"), ("", "red")))
    typed.name = "Francia"
    with pytest.raises(UserError, match="same-realm"):
        setup.new_game(FACTS, [france, typed])


@pytest.mark.parametrize(("key", "member"), [("bohemia", True), ("ulm", True), ("burgundy", False)])
def test_bohemia_and_ulm_start_in_the_hre(key, member):
    assert setup.new_realm(FACTS, key, FACTS.realms[key], "red", bot=True).hre_member == member
