"""A path means what its host meant, or is refused."""

from pathlib import Path

import pytest

from bot import config


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def load(dotenv="", **environ):
    Path(".env").write_text(dotenv, "utf-8")
    return config.load(environ)


@pytest.mark.parametrize(
    ("database", "setting", "folder"),
    [
        ("", "", "backups"),
        ("/data/war.db", "", "/data/backups"),
        ("/data/war.db", "On", "/data/backups"),
        ("/data/war.db", "copies", "copies"),
        ("/data/war.db", "./off", "off"),
    ],
)
def test_backups_go_beside_the_database_unless_a_folder_is_named(database, setting, folder):
    assert load(WAR_DATABASE=database, WAR_BACKUP_DIR=setting).backup_dir == Path(folder)


@pytest.mark.parametrize("word", ["off", "OFF", "Off", '"off"', "none", "false", "no"])
def test_backups_can_be_turned_off(word):
    assert load(f"WAR_BACKUP_DIR={word}").backup_dir is None
    assert load(WAR_BACKUP_DIR=word).backup_dir is None
