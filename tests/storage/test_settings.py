import json

import pytest

from plancia.storage import folders
from plancia.storage.files import WriteError
from plancia.storage.settings import Settings, load_settings, replace_damaged_settings, save_settings

CHOSEN = Settings(language="it", theme="dark", elsewhere=["/città/è.plancia"])
TYPED = '{\n  "language": "it",\n  "theme": "dark",\n  "elsewhere": ["/città/è.plancia"]\n}\n'

SPELLINGS = {
    "plain": TYPED.encode(),
    "bom": TYPED.encode("utf-8-sig"),
    "utf-16": TYPED.encode("utf-16"),
    "crlf": TYPED.replace("\n", "\r\n").encode(),
    "case": TYPED.replace('"language": "it"', '"Language ": " IT"').replace("dark", "Dark").encode(),
    "blanks": TYPED.replace("{", '{"paper": "", "geometry": null,').encode(),
    "number-as-text": TYPED.replace("{", '{"version": "1",').encode(),
    "from-a-newer-release": TYPED.replace("{", '{"sound": true,').encode(),
}
DAMAGE = {
    "empty": b"",
    "zeros": bytes(200),
    "cut-off": TYPED.encode()[:30],
    "binary": bytes(range(255, 0, -1)),
    "list": b"[]",
    "null": b"null",
    "wrong-type": b'{"elsewhere": [1]}',
    "unknown-choice": b'{"theme": "pink"}',
    "deep": b"[" * 100_000,
    "huge": b'{"geometry": "%s"}' % (b"x" * (1 << 20)),
}


def store(content):
    path = folders.settings_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def test_a_first_start_has_the_defaults_and_writes_nothing(home):
    assert load_settings() == (Settings(), False)
    assert not home.exists()


def test_settings_survive_a_restart(home):
    settings = Settings(
        1, "it", "light", "letter", "AAAA", ["/è/\udce8.plancia"], {"river": {"seats": [["Zoë", True]]}}
    )
    save_settings(settings)
    assert load_settings() == (settings, False)
    assert [file.name for file in home.iterdir()] == ["settings.json"]


@pytest.mark.parametrize("content", SPELLINGS.values(), ids=SPELLINGS)
def test_a_file_saved_by_an_editor_is_read(content):
    store(content)
    assert load_settings() == (CHOSEN, False)


@pytest.mark.parametrize("content", DAMAGE.values(), ids=DAMAGE)
def test_damage_is_reported_once_and_the_next_change_is_kept(content):
    path = store(content)
    assert load_settings() == (Settings(), True)
    replace_damaged_settings()
    assert load_settings() == (Settings(), False)
    assert path.with_suffix(".damaged").read_bytes() == content
    save_settings(CHOSEN)
    assert load_settings() == (CHOSEN, False)


def test_a_failed_save_keeps_the_old_settings(monkeypatch):
    def fail(descriptor):
        raise OSError("unplugged")

    path = store(TYPED.encode())
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(WriteError, match="unplugged"):
        save_settings(Settings())
    assert json.loads(path.read_bytes()) == json.loads(TYPED)


def test_a_file_in_place_of_the_folder(home):
    home.write_text("in the way")
    assert load_settings() == (Settings(), False)
    with pytest.raises(WriteError):
        save_settings(CHOSEN)


def test_plancia_home_holds_everything(home, monkeypatch):
    def all_paths():
        return [folders.games(), folders.locks(), folders.logs(), folders.settings_file()]

    assert all_paths() == [home / name for name in ("games", "locks", "logs", "settings.json")]
    monkeypatch.setenv("PLANCIA_HOME", "")
    assert all(path.is_absolute() and "Plancia" in path.parts for path in all_paths())
