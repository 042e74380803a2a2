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


@pytest.mark.parametrize(
    ("value", "path"),
    [
        ("war.db  # on the big disk", "war.db"),
        ("war.db\t#big disk", "war.db"),
        ("war.db #2nd disk", "war.db"),
        ("war.db #", "war.db"),
        ('"a # b.db" # mine', "a # b.db"),
        ("war#1.db", "war#1.db"),
        ("/disk #2/war #1.db # mine", "/disk #2/war #1.db"),
    ],
)
def test_a_comment_that_docker_leaves_is_no_part_of_a_path(value, path):
    settings = load(WAR_DATABASE=value, WAR_BACKUP_DIR=value)

    assert settings.database == settings.backup_dir == Path(path)


def test_a_comment_may_follow_the_token_file_and_off():
    Path("token").write_text("abc.def")

    settings = load(DISCORD_TOKEN_FILE="token # mine", WAR_BACKUP_DIR="off # the host makes them")

    assert (settings.token, settings.backup_dir) == ("abc.def", None)


def test_quotes_in_dotenv_keep_a_hash_in_the_path():
    assert load('WAR_DATABASE="a # b.db" # mine').database == Path("a # b.db")
