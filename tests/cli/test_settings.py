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


def test_the_example_file_gives_the_defaults(tmp_path):
    example = Path(__file__).parents[2] / ".env.example"

    assert load(tmp_path, example.read_bytes()) == config.load({}, tmp_path / "nowhere")
    assert all(f"\n{name}=" in example.read_text() for name in config.NAMES)


def test_the_environment_wins_and_loses_what_docker_left_in_it(tmp_path):
    settings = load(tmp_path, PLAIN, DISCORD_TOKEN='"Bot xyz" # mine', WAR_GUILD_ID="", WAR_LOG_LEVEL="debug # loud")

    assert (settings.token, settings.guild_id, settings.log_level) == ("xyz", 42, "DEBUG")


def test_a_windows_path_keeps_its_backslashes(tmp_path):
    assert str(load(tmp_path, r'WAR_DATABASE="C:\new\table #1\${war}.db"').database) == r"C:\new\table #1\${war}.db"


def test_a_stray_env_txt_and_a_misspelt_name_are_pointed_out(tmp_path):
    (tmp_path / ".env.txt").write_text(PLAIN)

    warnings = " ".join(load(tmp_path, "DISCORD_TOKN=abc").warnings)

    assert ".env.txt" in warnings and "Did you mean DISCORD_TOKEN" in warnings and "abc" not in warnings


@pytest.mark.parametrize(("ids", "expected"), [("", (0, 1, 2, 3)), ("3, 1", (1, 3)), ("0-2", (0, 1, 2))])
def test_shards(tmp_path, ids, expected):
    assert load(tmp_path, WAR_SHARD_COUNT="4", WAR_SHARD_IDS=ids).shards == Shards(4, expected)


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("WAR_GUILD_ID=secret", "WAR_GUILD_ID"),
        ("WAR_LOG_LEVEL=secret", "WAR_LOG_LEVEL"),
        ("WAR_SHARD_COUNT=0", "WAR_SHARD_COUNT"),
        ("WAR_SHARD_IDS=0", "WAR_SHARD_COUNT"),
        ("WAR_SHARD_COUNT=2\nWAR_SHARD_IDS=2", "WAR_SHARD_IDS"),
        ('# note\n\nDISCORD_TOKEN="secret', "Line 3"),
        ("DISCORD_TOKEN: secret", "Line 1"),
        ('DISCORD_TOKEN="secret\nsecret"', "one line"),
        (b"A=1\n" + "DISCORD_TOKEN=secret".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(tmp_path, content, named):
    with pytest.raises(config.BadSetting, match=named) as error:
        load(tmp_path, content)

    assert "secret" not in str(error.value)
