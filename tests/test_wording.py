"""Sentences as a player reads them, above all in Italian."""

import re
from xml.etree import ElementTree

import pytest

from plancia.bundle import bundled
from plancia.engine.text import text
from plancia.games.europa.targets.names import known_realms, realm_name
from plancia.ui.i18n import say, set_language, tr

FRANCE, AUSTRIA, OTTOMANS, VENICE = map(realm_name, ("France", "Austria", "Ottomans", "Venice"))


@pytest.fixture
def italian(every_text_exists):
    set_language("it")


def italian_messages():
    """The words of every Italian message, by id."""
    roots = (ElementTree.parse(path) for path in bundled("i18n").rglob("*_it.ts"))
    return {message.get("id"): "".join(message.itertext()) for root in roots for message in root.iter("message")}


@pytest.mark.parametrize(
    ("realm", "alone", "with_", "of", "to", "by", "on"),
    [
        ("France", "Francia", "la Francia", "della Francia", "alla Francia", "dalla Francia", "sulla Francia"),
        ("Austria", "Austria", "l’Austria", "dell’Austria", "all’Austria", "dall’Austria", "sull’Austria"),
        ("Japan", "Giappone", "il Giappone", "del Giappone", "al Giappone", "dal Giappone", "sul Giappone"),
        ("Yemen", "Yemen", "lo Yemen", "dello Yemen", "allo Yemen", "dallo Yemen", "sullo Yemen"),
        ("Nogai", "Nogai", "i Nogai", "dei Nogai", "ai Nogai", "dai Nogai", "sui Nogai"),
        ("Ottomans", "Ottomani", "gli Ottomani", "degli Ottomani", "agli Ottomani", "dagli Ottomani", "sugli Ottomani"),
        ("Venice", "Venezia", "Venezia", "di Venezia", "a Venezia", "da Venezia", "su Venezia"),
        ("Hamburg", "Amburgo", "Amburgo", "di Amburgo", "ad Amburgo", "da Amburgo", "su Amburgo"),
        ("la Spezia", "la Spezia", "la Spezia", "di la Spezia", "a la Spezia", "da la Spezia", "su la Spezia"),
    ],
)
@pytest.mark.parametrize("wrap", [lambda name: name, lambda name: text("seat.name", name=name)], ids=["bare", "seat"])
def test_a_realm_takes_its_article_and_a_typed_name_none(italian, wrap, realm, alone, with_, of, to, by, on):
    name = wrap(realm_name(realm))
    assert say(name) == alone
    assert tr("europa.do.peace-27", name=name, enemy=name) == f"{alone}: la Guerra con {with_} continua"
    assert tr("europa.turn-of", name=name) == f"Turno {of}"
    assert tr("europa.step.npr-declares", name=name) == f"Un RNG dichiara Guerra {to}"
    assert f"Occupate {by}:" in tr("europa.step.towns-occupied", name=name, enemy=name, provinces=1)
    assert tr("europa.step.opponent", name=name, opponent=name).endswith(f"cade {on}")


@pytest.mark.parametrize(
    ("name", "enemy", "said"),
    [
        (FRANCE, OTTOMANS, "La Francia dichiara Guerra agli Ottomani"),
        (OTTOMANS, VENICE, "Gli Ottomani dichiarano Guerra a Venezia"),
        (AUSTRIA, text("europa.an-npr"), "L’Austria dichiara Guerra a un RNG"),
        (VENICE, text("europa.npr"), "Venezia dichiara Guerra al RNG"),
        ("i {enemy}|miei", "Anna", "i {enemy}|miei dichiara Guerra ad Anna"),
    ],
)
def test_a_sentence_opens_with_a_capital_and_its_verb_agrees(italian, name, enemy, said):
    assert tr("europa.step.declare", name=name, enemy=enemy) == said


@pytest.mark.parametrize(
    ("name", "said"), [(FRANCE, "France passes"), (OTTOMANS, "The Ottomans pass"), ("the Boss", "the Boss passes")]
)
def test_an_english_verb_agrees_with_its_realm(name, said):
    assert tr("europa.head.pass", name=name) == said


def test_each_realm_of_a_list_has_its_own_article(italian):
    names = [FRANCE, VENICE, OTTOMANS]
    assert tr("europa.step.victory", names=names) == "La Francia, Venezia e gli Ottomani vincono la Battaglia"
    assert tr("europa.step.victory", names=[FRANCE]) == "La Francia vince la Battaglia"
    assert tr("europa.setup.charts", names=names).endswith("della Francia, di Venezia e degli Ottomani")
    assert tr("europa.step.turn-order", names=names) == "Ordine di Turno: Francia, Venezia e Ottomani"


def test_a_buttons_label_loses_its_capital_inside_a_sentence():
    step = text("europa.step.land-battle", ours=[OTTOMANS], foe=text("europa.a.foe.npr"))
    assert say(step) == "Land battle: the Ottomans against an NPR"
    set_language("it")
    assert say(step) == "Battaglia Terrestre: gli Ottomani contro un RNG"


def test_every_known_realm_is_the_same_name_inside_a_sentence(italian):
    for name in map(realm_name, known_realms()):
        merged = "(di |del |dello |della |dell’|dei |degli )"
        assert re.fullmatch(f"Turno {merged}{re.escape(say(name))}", tr("europa.turn-of", name=name))


@pytest.mark.parametrize(
    ("message", "said"),
    [
        (text("europa.q.curia-1"), "È un Regno Cattolico?"),
        (text("europa.q.naval-3"), "Accanto ai suoi Porti c’è un mare senza una sua Nave?"),
        (text("europa.step.clear-tokens", name=OTTOMANS), "Ottomani: togli tutti i loro segnalini"),
        (text("cover.only", name="Anna"), "Solo per Anna"),
        (text("europa.step.ending", names=[FRANCE]), "Ancora un turno per la Francia"),
        (text("europa.step.clear-tokens", name=FRANCE), "Francia: togli tutti i suoi segnalini"),
        (
            text("europa.do.main-9", deck=text("europa.idea.diplomatic")),
            "Scarta la carta in cima al mazzo «Azione Diplomatica»",
        ),
        (
            text("europa.card.with-war", card="Diplomazia (3 PB)", war=text("europa.rule.military")),
            "Diplomazia (3 PB) con Azione Guerra «Militare»",
        ),
    ],
)
def test_a_message_reads(italian, message, said):
    assert say(message) == said


@pytest.mark.parametrize(
    ("ids", "wrong"),
    [
        ("", "Valore Fiscale"),
        # The rule text's "Province Chiave" give Trade Power, and have nothing to do with Cores.
        ("", r"(?s)^(?!.*Potere Commerciale).*Provinc\w+ Chiave"),
        (r"answer\.", "Niente"),
        # A realm may be feminine or plural.
        (r"europa\.|targets\.", r"\b[Gg]li (manca|serve|avanzano|costa|costano|hanno|hai)\b"),
        # In Europa a "Plancia" is a mat, and the app is "l’app".
        (r"(bar|battle|europa|mat|muster|steps?|targets)\.(?!page\.mat)", r"Plancia(?! Bot| Status| Giocatore)"),
    ],
)
def test_no_italian_message_says(ids, wrong):
    messages = {key: words for key, words in italian_messages().items() if re.match(ids, key)}
    assert messages
    assert [key for key, words in messages.items() if re.search(wrong, words)] == []


def test_the_italian_guide_keeps_province_chiave_for_trade():
    lines = bundled("resources", "europa", "rules_it.md").read_text("utf-8").splitlines()
    assert {"Potere Commerciale" in line for line in lines if "Province Chiave" in line} == {True}
