"""The bundled charts, the file format and the user's own files."""

import re
import unicodedata
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from plancia.engine.text import UserError
from plancia.games.europa.facts import load_facts
from plancia.games.europa.targets import editing, names
from plancia.games.europa.targets.chart import CHART_KINDS, START, Branch, Node
from plancia.games.europa.targets.reading import MAX_BYTES, MAX_NODES, parse_charts
from plancia.games.europa.targets.writing import format_charts
from plancia.storage import charts as files
from plancia.ui.games.europa.targets import user_charts
from plancia.ui.i18n import say
from tests.games.europa.targets.walking import BUNDLED

SAMPLE = (Path(__file__).parents[3] / "samples" / "charts-v1.toml").read_text("utf-8")
SAVOY = parse_charts(SAMPLE.encode())


def refusal(action, *arguments):
    with pytest.raises(UserError) as raised:
        action(*arguments)
    return say(raised.value.text)


def test_29_realms_have_charts_and_only_austrias_are_verified():
    assert len(BUNDLED) == 29 and set(BUNDLED) <= set(load_facts().realms)
    assert [key for key, charts in BUNDLED.items() if charts.verified] == ["austria"]
    assert all(map(names.is_known_realm, load_facts().realms))


@pytest.mark.parametrize("key", BUNDLED)
def test_a_bundled_chart_is_whole_translated_and_survives_writing(key):
    assert parse_charts(format_charts(BUNDLED[key])) == BUNDLED[key]
    for chart in map(BUNDLED[key].of, CHART_KINDS):
        assert set(editing.ways(chart)) == {START, *chart.nodes}
        assert not [node.name for node in chart.nodes.values() if names.node_name(node) == node.name]


def test_the_sample_reads_as_written():
    assert (SAVOY.realm, SAVOY.verified) == ("Savoy", True)
    assert SAVOY.military.nodes["owner_of_geneve"] == Node(
        "owner_of", "Genève", (Branch((1, 2, 3, 4, 5, 6), "france"),)
    )
    assert SAVOY.military.nodes["greece"].east


def shouted(source):
    """Everything but the names in capitals."""
    return re.sub(r'((?:name|realm) = )("[^"]*")|\w+', lambda m: m[1].upper() + m[2] if m[2] else m[0].upper(), source)


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        f"\ufeff{SAMPLE}".encode("utf-16-be"),
        SAMPLE.encode("cp1252"),
        f"# coding: cp1252\n{SAMPLE}".encode(),
        ("# ░▒▓ ★ ═══ ¤§¤\n" * 99 + SAMPLE).encode(),
        "# Già\n".encode() + SAMPLE.encode("cp1252"),
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace("\n", "\r").encode(),
        shouted(SAMPLE).encode(),
        SAMPLE.replace("[military]", "[Military]").replace("true", "True").encode(),
        SAMPLE.replace('= "', '=  " ').replace('",', '  " ,').replace("\n", " \n\t").encode(),
        SAMPLE.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        SAMPLE.replace('"owner_of"', '"Owner of"').encode(),
    ],
    ids=[
        *("bom", "utf-16", "big-endian", "ansi", "false label", "decorated", "pasted comment"),
        *("crlf", "cr", "capitals", "mixed-case", "spaces", "no-break", "words"),
    ],
)
def test_an_untidy_file_loads_like_a_clean_one(data):
    assert parse_charts(data) == SAVOY


@given(st.text(st.characters(categories=["L"]), min_size=1, max_size=12), st.sampled_from(["utf-8", "utf-16"]))
def test_a_name_in_any_script_is_read_as_written(name, encoding):
    charts = parse_charts(SAMPLE.replace("Genève", "Geneve").replace("Savoy", name).encode(encoding))
    assert charts.realm == unicodedata.normalize("NFC", name)


@pytest.mark.parametrize("name", ["Città", "Åland", "Île-de-Ré", "L’Aquila – Œ", "ÀÈÌÒÙ", "São Tomé"])
def test_an_accented_name_in_windows_1252_is_read_as_written(name):
    assert parse_charts(SAMPLE.replace("Savoy", name).encode("cp1252")).realm == name


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode("mac-roman"),
        SAMPLE.encode("utf-16-le"),
        SAMPLE.encode("utf-16")[:-1],
        SAMPLE.encode() + "# Città".encode("cp1252"),
    ],
    ids=["mac", "no bom", "half a character", "mixed"],
)
def test_a_file_whose_names_would_be_garbled_is_refused(data):
    assert "Save it as UTF-8" in refusal(parse_charts, data)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("[3, 4, 5, 6]", "[3, 5, 6]", "Military chart, node “genoa”: face 4 leads nowhere."),
        ("[3, 4, 5, 6]", "[2, 3, 4, 5, 6]", "node “genoa”: face 2 appears more than once."),
        ("[3, 4, 5, 6]", "[3, 4, 5, 6, 7]", "node “genoa”: “faces” must list numbers from 1 to 6."),
        ("[1, 2]", "[true, 2]", "node “genoa”: “faces” must list"),
        ("[4, 5, 6]", "[4, 5]", "node “start”: face 6 leads nowhere."),
        ('to = "greece"', 'to = "grece"', "node “genoa”: a branch leads to “grece”, which is not in the chart."),
        ('"realms_in"', '"area"', "node “greece”: “kind” must be one of realm, owner_of"),
        ('"adjacent_by_land"', '"near"', "node “france”: “only_if” must be one of"),
        ("east = true", 'east = "no"', "node “greece”: “east” must be true or false."),
        ('"Genoa", next', '"Genoa", nxt', "node “genoa”: “nxt” is not a field"),
        ('name = "France"', 'name = " "', "node “france”: “name” is missing."),
        ('name = "France"', f'name = "{"x" * 41}"', "node “france”: “name” is longer than 40"),
        ("greece = {", "France = {", "Military chart: “france” appears twice."),
        ("greece = {", "france = {", "Line 11 (“france = {"),
        ("[diplomatic", "[diplomacy", "“diplomatic” is missing."),
        ('realm = "Savoy"', "realm = Savoy", "Line 1 (“realm = Savoy”) is not valid TOML"),
        ("verified = true", "verified = " + "[" * 5000, "is not valid TOML"),
        ("verified = true", "#" * MAX_BYTES, "larger than 512 KB"),
        ("[military.nodes]", "[military.nodes]\n" + "".join(f"n{i} = {{}}\n" for i in range(MAX_NODES)), "at most 200"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_is_refused_with_the_place_named(old, new, said):
    assert said in refusal(parse_charts, SAMPLE.replace(old, new).encode())


@given(st.integers(0, len(SAMPLE)), st.integers(0, 30), st.binary(max_size=6))
def test_a_mangled_file_is_refused_or_survives_writing(at, cut, junk):
    data = SAMPLE.encode()
    try:
        charts = parse_charts(data[:at] + junk + data[at + cut :])
    except UserError:
        return
    assert parse_charts(format_charts(charts)) == charts


@pytest.mark.parametrize("key", ["england", "france"])
def test_deleting_any_node_leaves_a_chart_that_can_be_walked(key):
    for gone in BUNDLED[key].military.nodes:
        charts = msgspec.structs.replace(BUNDLED[key], military=editing.without_node(BUNDLED[key].military, gone))
        assert parse_charts(format_charts(charts)) == charts and gone not in charts.military.nodes


def test_a_deleted_nodes_faces_go_to_the_next_branch_or_to_its_children():
    assert editing.without_node(SAVOY.military, "france").children("genoa") == {"greece": (1, 2, 3, 4, 5, 6)}
    chart = editing.without_node(SAVOY.military, "owner_of_geneve")
    assert editing.without_node(chart, "genoa").start == SAVOY.military.nodes["genoa"].next


def test_the_users_chart_comes_before_the_bundled_one():
    assert user_charts.chart_for("Teutonic Order") == BUNDLED["teutonic-order"] and user_charts.chart_for("ulm") is None
    user_charts.save("austria", SAVOY)
    assert user_charts.chart_for("austria") == SAVOY
    user_charts.save("austria", BUNDLED["austria"])
    assert not files.path_of("austria").exists()


@pytest.mark.parametrize("name", ["Savoia", "../a/b", "CON", 'È "già" 国'])
def test_any_name_has_its_own_file_in_the_data_folder(name, home):
    user_charts.save(name, msgspec.structs.replace(SAVOY, realm=name))
    assert user_charts.chart_for(f" {name.upper()} ").realm == name and user_charts.chart_for(f"{name}?") is None
    assert [path.parent for path in home.rglob("*.toml")] == [home / "charts"]


def test_a_damaged_chart_is_reported_and_never_overwritten():
    files.store("austria", b"realm = ")
    assert "austria.toml is damaged. Line 1" in refusal(user_charts.chart_for, "austria")
    user_charts.save("austria", SAVOY)
    assert files.path_of("austria").with_suffix(".toml.damaged").read_bytes() == b"realm = "


def test_a_failed_write_leaves_the_stored_chart(monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    user_charts.save("austria", SAVOY)
    monkeypatch.setattr("os.fsync", full_disk)
    assert "could not be written" in refusal(user_charts.save, "austria", BUNDLED["france"])
    assert user_charts.chart_for("austria") == SAVOY
