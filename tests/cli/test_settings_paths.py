"""A path means what its host meant, or is refused."""

import os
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


@pytest.mark.parametrize(
    ("value", "path"),
    [
        ("${HOME}/war.db", "/home/ana/war.db"),
        ("'${HOME}/war.db'", "/home/ana/war.db"),
        ("$HOME/war.db", "/home/ana/war.db"),
        (r"%UserProfile%\war.db", r"C:\Users\new\war.db"),
        ("${UNSET:-/data}/war.db", "/data/war.db"),
        ("${HOME:-/data}/war.db", "/home/ana/war.db"),
        ("$$HOME/%%HOME%%.db", "$HOME/%HOME%.db"),
        (r"\\server\c$\100%\my%20war%20.db", r"\\server\c$\100%\my%20war%20.db"),
        ("./file:war.db", "file:war.db"),
    ],
)
def test_a_path_reads_the_same_from_dotenv_and_from_the_environment(value, path):
    variables = {"HOME": "/home/ana", "USERPROFILE": r"C:\Users\new"}

    assert load(f"WAR_DATABASE={value}", **variables).database == Path(path)
    assert load(WAR_BACKUP_DIR=value, **variables).backup_dir == Path(path)


def test_a_path_may_use_a_variable_from_dotenv():
    settings = load("data=${HOME}/data\nWAR_DATABASE=${data}/war.db", HOME="/home/ana")

    assert settings.database == Path("/home/ana/data/war.db")


def test_a_secret_is_never_expanded():
    secret = "a$HOME${HOME}$$%HOME%"

    settings = load(f"WAR_PROXY=http://me:{secret}@proxy\nWAR_HEARTBEAT_URL=https://up/{secret}", HOME="/home/ana")

    assert (settings.proxy.password, settings.heartbeat_url) == (secret, f"https://up/{secret}")


@pytest.mark.parametrize("name", ["WAR_DATABASE", "WAR_BACKUP_DIR", "DISCORD_TOKEN_FILE"])
@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("${DATA}/secret", "DATA, which is not set"),
        ("$EMPTY/secret", "EMPTY, which is not set"),
        (r"%DATA%\secret", "DATA, which is not set"),
        ("${LOOP}/secret", "LOOP, which refers to itself"),
        (":memory:", "plain path"),
        ("sqlite:///secret.db", "plain path"),
        ("sqlite+aiosqlite:///secret.db", "plain path"),
        ("file:secret.db?mode=rwc", "plain path"),
        ("postgres://me:secret@host/war", "plain path"),
        ("me@host:secret", "plain path"),
        ("${URL}", "plain path"),
    ],
)
def test_what_is_no_path_is_refused_with_its_cause(name, value, cause):
    with pytest.raises(config.BadSetting, match=f"{name} .*{cause}") as error:
        load(f"EMPTY=\nLOOP=$LOOP\nURL=s3://secret\n{name}={value}")

    assert "secret" not in str(error.value).replace("/run/secrets/token", "")


def test_a_path_that_the_locale_cannot_spell_is_refused_with_the_fix(monkeypatch):
    monkeypatch.setattr(os, "fsencode", lambda name: str(name).encode("ascii"))

    with pytest.raises(config.BadSetting, match=r"WAR_DATABASE .*PYTHONUTF8=1"):
        load("WAR_DATABASE=été.db")
