"""The Italian of River of Gold and Power Struggle keeps to one word for each thing, that of the rule texts."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from plancia.games.power import words as power_words
from plancia.games.power.facts import COLOURS, load_facts
from plancia.games.power.state import Options, Player, new_game
from plancia.games.river import setup as river_setup
from plancia.games.river import words as river_words
from plancia.games.river.facts import CLAN_COLOURS
from plancia.games.river.state import Options as RiverOptions
from plancia.ui import i18n

TOP = Path(__file__).parent.parent
CATALOGUES = {"river": ["river/rules"], "power": ["power/rules", "power/board", "power/setup", "power/bots"]}
BANNED = [
    # game, pattern, a wording that it must catch, the right words
    ("river", r"\b[Nn]av[ei]\b", "Quale nave si è mossa?", "barca"),
    ("river", r"Favore dell’ultima tessera", "Favore dell’ultima tessera", "la tessera in fondo alla fila"),
    ("river", r"ultima tessera della fila", "Prende l’ultima tessera della fila", "la tessera in fondo alla fila"),
    ("river", r"\bEra [12]\b", "la pila dell’Era 1", "Era I, Era II"),
    ("river", r"Prepara come per|I presenti", "Prepara come per", "Preparazione per chi è al tavolo"),
    ("river", r"[Rr]egole del tavolo", "Regole del tavolo", "impostazioni del tavolo"),
    ("power", r"[Cc]onsiglier[ei]\b(?! estern[oi])", "Tra i consiglieri", "consigliere esterno"),
    ("power", r"Arcinemico: tutti", "Arcinemico: tutti.", "del tuo stesso colore"),
    ("power", r"\bfusione|\bfond(?:e|ere)\b", "È il costo della fusione", "accorpare"),
    ("power", r"\bal capo della\b", "al capo della Comunicazione", "Capo Divisione"),
    ("power", r"carta competenze", "una carta competenze", "carta competenza"),
    ("power", r"[“”]", "“Crea 2 uffici”", "«»"),
]
# For a verb in -are, "it does" and "do!" are the same word.
READS_AS_AN_ORDER = re.compile(r"(?!Ora |Ha |Alla |La |Una )[A-Z]\w*a ")


def messages(catalogue):
    root = ElementTree.parse(TOP / "i18n" / f"{catalogue}_it.ts")
    return [said.strip() for message in root.iter("translation") for said in message.itertext() if said.strip()]


def sentences(game):
    pages = (TOP / "resources" / game / "rules_it.md", TOP / "docs" / "it" / f"{game}.md")
    lines = [line for page in pages for line in page.read_text("utf-8").splitlines()]
    return lines + [said for catalogue in CATALOGUES[game] for said in messages(catalogue)]


@pytest.fixture
def italian():
    i18n.set_language("it")


@pytest.mark.parametrize(("game", "pattern", "example", "right"), BANNED, ids=[row[3] for row in BANNED])
def test_a_banned_term_is_nowhere(game, pattern, example, right):
    assert re.search(pattern, example)
    assert [said for said in sentences(game) if re.search(pattern, said)] == [], f"write «{right}»"


def test_beside_a_bots_plancia_the_app_calls_itself_lapp():
    assert [said for said in messages("river/rules") if "Plancia" in said] == []


def test_no_reason_of_a_bot_reads_as_an_order():
    assert READS_AS_AN_ORDER.match("Porta il segnalino Azioni a 3 punti dalla zona verde.")
    assert [said for said in messages("power/bots") if READS_AS_AN_ORDER.match(said)] == []


@pytest.mark.parametrize(
    ("bots", "person", "said"),
    [
        (["BOT"], "", "Prima gioca il BOT, poi tocca a te"),
        (["BOT A", "BOT B"], "", "Prima giocano BOT A e BOT B, poi tocca a te"),
        (["BOT"], "Marta", "Ordine di gioco: BOT e Marta"),
    ],
)
def test_the_order_of_play_never_lists_tu(italian, bots, person, said):
    clans = iter(CLAN_COLOURS)
    seated = [river_setup.Player(name, next(clans), True) for name in bots]
    seated.append(river_setup.Player(person or "Tu", next(clans), False, not person))
    game = river_setup.new_game(seated, RiverOptions())
    assert i18n.say(river_words.about_order(game, "river.step.order")) == said
    assert i18n.say(river_words.about_order(game, "river.new.order")) == f"{said}."


@pytest.mark.parametrize(("phase", "said"), [("turns", "del tuo stesso colore"), ("over", "del suo stesso colore")])
def test_an_archenemy_of_ones_own_colour_is_called_so(italian, phase, said):
    game = new_game(load_facts(), [Player(colour, colour) for colour in COLOURS[:3]], Options())
    game.phase, game.seats[0].enemy, game.seats[0].competences = phase, 0, ("influence", "shares", "corruption")
    assert said in i18n.say(power_words.archenemy(game, game.seats[0], 2))
