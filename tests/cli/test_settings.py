import os
import random
import traceback
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from bot import config
from bot.model.place import Shards

PLAIN = "# Café\nDISCORD_TOKEN=abc.def\nWAR_GUILD_ID=42\n"


def load(folder, content=b"", **environ):
    (folder / ".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return config.load(environ, folder)


@pytest.mark.parametrize(
    "content",
    [
        *(
            PLAIN.encode(name)
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        "\ufeffDISCORD_TOKEN=abc.def\nWAR_GUILD_ID=42",
        "DISCORD_TOKEN = \"abc.def\"  # mine\n  export WAR_GUILD_ID='42'\nWAR_DATABASE= # default\nWAR_LOG_LEVEL=",
        "DISCORD_TOKEN=Bot abc.def\u00a0\nwar_guild_id=“42”",
    ],
)
def test_dotenv_is_read_as_people_save_it(tmp_path, content):
    settings = load(tmp_path, content)

    assert (settings.token, settings.guild_id, settings.database) == ("abc.def", 42, Path("war.db"))
    assert not settings.warnings and "abc.def" not in repr(settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["a", "é.db", "São João.db", "/srv/größe.db", r"C:\Users\José\war.db"])
def test_a_file_of_one_short_line_keeps_its_accents(tmp_path, name, encoding):
    assert load(tmp_path, f"WAR_DATABASE={name}".encode(encoding)).database == Path(name)


def test_the_example_file_gives_the_defaults_and_daily_backups(tmp_path):
    example = Path(__file__).parents[2] / ".env.example"

    assert load(tmp_path, example.read_bytes()) == config.load({"WAR_BACKUP_DIR": "backups"}, tmp_path / "nowhere")
    assert load(tmp_path, example.read_bytes()) == config.load({}, tmp_path / "nowhere")
    assert all(f"\n#{name}=" in example.read_text() for name in config.NAMES if name != "DISCORD_TOKEN")
    # Docker passes on only a setting's last line, so an empty one would cancel a host's own above it.
    assert [line for line in example.read_text().splitlines() if line[:1] not in ("", "#")] == ["DISCORD_TOKEN="]


def test_the_environment_wins_and_loses_what_docker_left_in_it(tmp_path):
    settings = load(tmp_path, PLAIN, DISCORD_TOKEN='"Bot xyz" # mine', WAR_GUILD_ID="", WAR_LOG_LEVEL="debug # loud")

    assert (settings.token, settings.guild_id, settings.log_level) == ("xyz", 42, "DEBUG")


@pytest.mark.parametrize("lines", [("a.db", ""), ("", "a.db"), ("a.db", "# default"), ("a.db", '"a.db" # again')])
def test_an_empty_or_equal_line_does_not_undo_a_setting(tmp_path, monkeypatch, lines):
    monkeypatch.chdir(tmp_path)

    assert load(tmp_path, "".join(f"WAR_DATABASE={line}\n" for line in lines)).database == Path("a.db")


def test_the_environment_settles_two_different_lines_and_says_so_of_the_token(tmp_path):
    settings = load(tmp_path, "DISCORD_TOKEN=abc\nDISCORD_TOKEN=xyz", DISCORD_TOKEN="xyz")

    assert settings.token == "xyz" and "in .env is not used" in settings.warnings[0]


def test_words_and_numbers_may_be_typed_full_width(tmp_path):
    typed = "WAR_LOG_LEVEL=ｄｅｂｕｇ\nWAR_GUILD_ID=４２\n"
    typed += "WAR_SHARD_COUNT=４\nWAR_SHARD_IDS=０，１\nWAR_BACKUP_DIR=ｏｆｆ"
    plain = "WAR_LOG_LEVEL=DEBUG\nWAR_GUILD_ID=42\nWAR_SHARD_COUNT=4\nWAR_SHARD_IDS=0,1\nWAR_BACKUP_DIR=off"

    assert load(tmp_path, typed) == load(tmp_path, plain)


def test_a_windows_path_keeps_its_backslashes(tmp_path):
    assert str(load(tmp_path, r'WAR_DATABASE="C:\new\table #1\$${war}.db"').database) == r"C:\new\table #1\${war}.db"


def test_a_stray_env_txt_and_a_misspelt_name_are_pointed_out(tmp_path):
    (tmp_path / ".env.txt").write_text(PLAIN)

    warnings = " ".join(load(tmp_path, "DISCORD_TOKN=abc").warnings)

    assert ".env.txt" in warnings and "Did you mean DISCORD_TOKEN" in warnings and "abc" not in warnings


def test_a_broken_line_that_names_no_setting_is_pointed_out_once_by_its_number(tmp_path, caplog):
    settings = load(tmp_path, "DISCORD_TOKEN=\r\n\r\n  # note\r\nBot secret\r\nWAR_GUILD_ID=42")

    (warning,) = settings.warnings
    assert warning.startswith("Line 4 ") and "secret" not in warning
    assert settings.guild_id == 42 and not caplog.records


@pytest.mark.parametrize(("ids", "expected"), [("", (0, 1, 2, 3)), ("3, 1", (1, 3)), ("0-2", (0, 1, 2))])
def test_shards(tmp_path, ids, expected):
    assert load(tmp_path, WAR_SHARD_COUNT="4", WAR_SHARD_IDS=ids).shards == Shards(4, expected)


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("WAR_GUILD_ID=secret", "WAR_GUILD_ID"),
        ("WAR_LOG_LEVEL=secret", "WAR_LOG_LEVEL"),
        ("DISCORD_TOKEN_FILE=secret", "DISCORD_TOKEN_FILE: No such file"),
        ("DISCORD_TOKEN_FILE=.", "Cannot read DISCORD_TOKEN_FILE"),
        ("DISCORD_TOKEN_FILE=token\nDISCORD_TOKEN=secret", "and so is DISCORD_TOKEN in .env"),
        ("WAR_PROXY=me:secret@proxy:3128", "WAR_PROXY"),
        ("WAR_PROXY=socks5://me:secret@proxy:1080", "not SOCKS"),
        ("WAR_PROXY=http://me:secret", "WAR_PROXY"),
        ("WAR_PROXY=http://me:12#secret@proxy", "%23"),
        ("WAR_PROXY=http://me:12/secret@proxy", "%2F"),
        ("WAR_PROXY=http://me:[secret@proxy", "WAR_PROXY"),
        ("WAR_HEARTBEAT_URL=monitor/secret", "WAR_HEARTBEAT_URL"),
        ("WAR_HEARTBEAT_URL=https://monitor:secret/", "WAR_HEARTBEAT_URL"),
        ("WAR_HEARTBEAT_URL=curl https://monitor/secret", "WAR_HEARTBEAT_URL"),
        ("WAR_SHARD_COUNT=0", "WAR_SHARD_COUNT"),
        ("WAR_SHARD_IDS=0", "WAR_SHARD_COUNT"),
        ("WAR_SHARD_COUNT=2\nWAR_SHARD_IDS=2", "WAR_SHARD_IDS"),
        ('# note\n\nDISCORD_TOKEN="secret', "Line 3"),
        ("DISCORD_TOKEN=secret1\nDISCORD_TOKEN=\ndiscord_token=secret2", "DISCORD_TOKEN has different .* 1 and 3"),
        ("DISCORD_TOKEN: secret", "Line 1"),
        ('DISCORD_TOKEN="secret\nsecret"', "one line"),
        (b"A=1\n" + "DISCORD_TOKEN=secret".encode("utf-16"), "UTF-8"),
        (b"WAR_PROXY=\n" * 50 + "DISCORD_TOKEN=secret\r\n".encode("utf-16-le"), "UTF-8"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(tmp_path, content, named):
    with pytest.raises(config.BadSetting, match=named) as error:
        load(tmp_path, content)

    assert "secret" not in "".join(traceback.format_exception(error.value, limit=0))


@pytest.mark.parametrize(
    "content",
    [b"abc.def", b"abc.def\n", b"\xef\xbb\xbfabc.def\r\n", "abc.def\r\n".encode("utf-16"), b'"Bot abc.def"\n\n'],
)
def test_a_token_file_is_read_as_people_save_it(tmp_path, content):
    (file := tmp_path / "token #1").write_bytes(content)

    settings = load(tmp_path, "DISCORD_TOKEN=", DISCORD_TOKEN_FILE=str(file))

    assert (settings.token, settings.token_source) == ("abc.def", "DISCORD_TOKEN_FILE")


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_a_tokens_random_letters_are_not_taken_for_another_encoding(tmp_path, encoding):
    for seed in range(50):
        parts = (random.Random(seed).randbytes(size) for size in (19, 4, 28))
        token = ".".join(urlsafe_b64encode(part).decode().rstrip("=") for part in parts)
        (file := tmp_path / "token").write_bytes(token.encode(encoding))

        assert load(tmp_path, DISCORD_TOKEN_FILE=str(file)).token == token
        assert load(tmp_path, f"DISCORD_TOKEN={token}".encode(encoding)).token == token


@pytest.mark.parametrize("content", [b"", b"\n", b"secret\nsecret", b"DISCORD_TOKEN=secret", b"secret\0\1\2"])
def test_a_token_file_with_anything_else_in_it_is_refused(tmp_path, content):
    (file := tmp_path / "token").write_bytes(content)

    with pytest.raises(config.BadSetting, match="DISCORD_TOKEN_FILE") as error:
        load(tmp_path, DISCORD_TOKEN_FILE=str(file))

    assert "secret" not in str(error.value)


def test_a_proxys_login_is_kept_apart_and_no_secret_is_in_the_repr(tmp_path):
    settings = load(tmp_path, "WAR_PROXY=http://m%40e:secret%2F@é@[::1]:3128/\nWAR_HEARTBEAT_URL=https://up/secret?a=b")

    assert settings.proxy == config.Proxy("http://[::1]:3128", "m@e", "secret/@é")
    assert settings.heartbeat_url == "https://up/secret?a=b"
    assert "secret" not in repr(settings)


@pytest.mark.skipif(not os.path.ismount("/dev"), reason="needs a mount point")
@pytest.mark.parametrize(("database", "warns"), [("/unmounted/war.db", True), ("/dev/folder/war.db", False)])
def test_in_a_container_a_database_on_no_volume_is_pointed_out(tmp_path, database, warns):
    assert ("no volume" in str(load(tmp_path, WAR_DATABASE=database, WARBOT_IN_CONTAINER="1").warnings)) == warns
    assert not load(tmp_path, WAR_DATABASE=database).warnings
