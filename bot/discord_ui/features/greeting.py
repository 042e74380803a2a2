"""Saying hello, once, to a server that has just added the bot."""

import discord
from discord import ButtonStyle

from bot.discord_ui.asker import FOR_POSTS
from bot.discord_ui.courier import Courier, sends
from bot.discord_ui.frame import Button, Frame
from bot.discord_ui.localizer import Localizer
from bot.model.letters import Greeting
from bot.records.installs import Installs


def greet(guild: discord.Guild, installs: Installs) -> None:
    """Greet a server only in its system channel, which is where it has said that it wants news of arrivals."""
    channel, me = guild.system_channel, guild.me
    if channel and me and me.joined_at and channel.permissions_for(me).is_superset(FOR_POSTS):
        installs.greet(guild.id, channel.id, me.joined_at.timestamp())


@sends(Greeting)
async def say_hello(courier: Courier, _: Greeting) -> None:
    await courier.post(hello_frame(courier.say))


def hello_frame(say: Localizer) -> Frame:
    return Frame(
        title=say("hello-title"),
        text=say("hello-text", challenge="`/war challenge`"),
        buttons=(
            open_button(say),
            daily_button(say),
            play_bot_button(say)._replace(row=1),
            Button(say("button-help"), ("help",), row=1),
        ),
    )


def play_bot_button(say: Localizer) -> Button:
    return Button(say("button-play-bot"), ("play-bot",))


def daily_button(say: Localizer) -> Button:
    return Button(say("button-daily"), ("daily",), ButtonStyle.primary)


def open_button(say: Localizer) -> Button:
    return Button(say("button-open"), ("open",), ButtonStyle.primary)
