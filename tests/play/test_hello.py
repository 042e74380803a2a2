"""The greeting for a server that adds the bot."""

import discord
import pytest
from simcord.backend.serializers import guild_create_payload

from bot import text
from bot.discord_ui.features.greeting import hello_frame
from bot.discord_ui.localizer import Localizer
from tests.play.club import buttons, title, words
from tests.text.extremes import IDS, SNOWFLAKE, check_fits, every_language


async def arrive(club, system_channel, **fields):
    """The server comes down the gateway. simcord marks each one as back from an outage, and a new one has no mark."""
    backend = club.env.backend
    backend.edit_guild(club.guild.id, {"system_channel_id": system_channel and system_channel.id})
    payload = guild_create_payload(backend, backend.get_guild(club.guild.id))
    del payload["unavailable"]
    backend.emit("GUILD_CREATE", payload | fields)
    await club.wait(0)


async def test_the_greetings_buttons_explain_and_start_a_game_and_leave_it_as_it_is(club):
    await arrive(club, club.channel)
    [hello] = club.channel.history()
    said = words(hello)
    assert "Anyone for War?" in said and "</war challenge:" in said

    help_ = (await club.click(club.cleo, "How to play")).response
    await club.click(club.amber, "Open a table")
    for player in club.players[1:]:
        await club.click(player, "Join")

    assert help_.ephemeral and title(help_) == "How to play War"
    assert all(player.name in words(club.board()) for player in club.players)
    hello = club.channel.history()[0]
    assert (words(hello), buttons(hello)) == (
        said,
        ["Open a table", "Play today's deal", "Play the bot", "How to play"],
    )


async def test_it_is_not_said_again_after_a_repeated_event_an_outage_or_a_restart(club):
    await arrive(club, club.channel)

    await arrive(club, club.channel)
    await club.restart()
    await arrive(club, club.channel, unavailable=False)
    await club.restart(away=600)
    await arrive(club, club.channel)

    assert len(club.channel.history()) == 1


@pytest.mark.parametrize("denied", [None, "view_channel", "send_messages", "embed_links"])
async def test_without_a_system_channel_that_it_may_use_it_keeps_quiet(club, denied):
    overwrites = {club.bot: discord.PermissionOverwrite(**{denied: False})} if denied else {}
    lobby = club.guild.create_text_channel("lobby", overwrites=overwrites)
    requests = len(club.env.http_requests)

    await arrive(club, lobby if denied else None)

    assert len(club.env.http_requests) == requests


@pytest.mark.parametrize(("chosen", "expected"), [(None, "fr"), ("de", "de")])
async def test_it_speaks_the_language_that_the_server_chose_before_or_else_its_locale(club, chosen, expected):
    if chosen:
        await club.say(club.amber, "war-admin settings", language=chosen)

    await arrive(club, club.channel, preferred_locale="fr")

    assert title(club.last()) == text.say(expected, "hello-title")


@every_language
def test_it_fits_and_its_command_can_be_clicked(language):
    frame = hello_frame(Localizer(language, IDS))

    check_fits(frame)
    assert f"</war challenge:{SNOWFLAKE}>" in frame.text
