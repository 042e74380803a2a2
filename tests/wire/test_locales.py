"""Public messages are in the server's language, and private ones in the reader's."""

import pytest
from discord import Locale

from bot import text
from tests.standin import User
from tests.wire.audit import check_finished
from tests.wire.reading import title

pytestmark = pytest.mark.asyncio(loop_scope="module")


def translated(language, key, **facts):
    words = text.say(language, key, **facts)
    assert language == text.ENGLISH or words != text.say(text.ENGLISH, key, **facts)
    return words


@pytest.mark.parametrize(
    ("server", "public", "reader", "private"),
    [
        ("de", "de", "fr", "fr"),
        ("fr", "fr", "es-419", "es"),
        ("es-ES", "es", "pt-BR", "pt-BR"),
        ("ru", "ru", "xx", "en"),
        ("en-GB", "en", "ja", "ja"),
    ],
)
async def test_each_message_is_in_its_audiences_language(running, server, public, reader, private):
    discord = running.discord
    channel = discord.channel("table", guild=discord.guild(locale=server))
    host, guest, spectator = (User(name, locale=reader) for name in ("host", "guest", "spectator"))
    table = await running.table(channel, players=[host, guest])
    await table.type_flip()
    await table.flip()
    assert translated(public, "button-predict") in [button["label"] for button in table.board.buttons]
    assert await running.told(await table.click(spectator, "flip")) == translated(private, "refusal-not-your-game")

    confirm = await table.ask_to_forfeit()
    answer = (await confirm()).message
    await running.until(lambda: answer.data["content"] == translated(private, "forfeit-done"))
    await check_finished(table)
    assert title(table.board) == translated(public, "title-win", name="guest")


async def test_outside_a_server_the_board_is_in_the_inviters_language(running):
    players = [User("host", locale="fr"), User("guest", locale="de")]
    table = await running.table(running.discord.channel("friends", "private"), players=players, rounds=1)
    await table.play_out()
    winner = players[(await check_finished(table)).winner]
    assert title(table.board) == translated("fr", "title-win", name=winner.name)


async def test_commands_are_described_in_every_language_and_named_in_english(running):
    [war] = [command for command in running.discord.commands["global"] if command["name"] == "war"]
    languages = {locale.value: text.match_language(locale.value) for locale in Locale}
    assert war["description_localizations"] == {
        locale: translated(language, "command-war")
        for locale, language in languages.items()
        if language not in (None, text.ENGLISH)
    }
    assert not any(command.get("name_localizations") for command in (war, *war["options"]))
