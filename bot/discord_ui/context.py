"""What a handler works with: who is asking, the services to ask, and the ways to answer."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import cached_property

import discord

from bot.discord_ui.app_ids import AppIds
from bot.discord_ui.asker import asker_of, own_language
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, is_blocked, is_our_fault
from bot.discord_ui.delivery.payload import Payload, draw_in_thread, send_or_drop_picture
from bot.discord_ui.delivery.reply import Backlog, Reply
from bot.discord_ui.delivery.sync import MessageSync
from bot.discord_ui.frame import Frame
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.registration import invite_link
from bot.model.asker import Asker
from bot.model.errors import Refusal, StoreError
from bot.model.game.board import Board
from bot.model.gathering.bracket import Bracket
from bot.model.gathering.invitation import Invitation
from bot.model.place import Place
from bot.model.player import Player
from bot.records.installs import Installs
from bot.records.lookups import Lookups
from bot.records.moderation import Moderation
from bot.records.privacy import Privacy
from bot.records.replays import Replays
from bot.records.seasons import Seasons
from bot.records.settings import ServerSettings
from bot.runtime.alarms import Alarms
from bot.runtime.clock import Clock
from bot.runtime.throttle import Throttle
from bot.sessions.channels import Channels
from bot.sessions.daily import DailyDeal
from bot.sessions.games import Games
from bot.sessions.invitations import Invitations
from bot.sessions.nights import Nights
from bot.sessions.predictions import Predictions
from bot.sessions.presenter import MessageSubject
from bot.sessions.stopping import Stopping

log = logging.getLogger(__name__)

MOST_NAMED = 4


@dataclass(frozen=True, slots=True)
class Services:
    games: Games
    daily: DailyDeal
    invitations: Invitations
    nights: Nights
    channels: Channels
    stopping: Stopping
    seasons: Seasons
    predictions: Predictions
    lookups: Lookups
    replays: Replays
    moderation: Moderation
    settings: ServerSettings
    installs: Installs
    privacy: Privacy
    ids: AppIds
    throttle: Throttle
    messages: MessageSync
    clock: Clock
    alarms: Alarms
    backlog: Backlog


def services_of(interaction: discord.Interaction) -> Services:
    services: Services = interaction.client.services  # type: ignore[attr-defined]
    return services


class Context:
    """One command or click."""

    def __init__(self, interaction: discord.Interaction, *, private: bool) -> None:
        services = services_of(interaction)
        self.games, self.invitations, self.channels = services.games, services.invitations, services.channels
        self.predictions, self.lookups, self.replays = services.predictions, services.lookups, services.replays
        self.moderation, self.stopping, self.privacy = services.moderation, services.stopping, services.privacy
        self.seasons, self.settings, self.interaction = services.seasons, services.settings, interaction
        self.daily, self.nights = services.daily, services.nights
        self.user_id, self.channel_id = interaction.user.id, interaction.channel_id or 0
        self.say = Localizer(own_language(interaction), services.ids)
        """A localizer in the asker's own language, for private answers."""
        self._messages, self._backlog = services.messages, services.backlog
        self._reply = Reply(interaction, services.clock, private=private, on_slow=self._messages.release)
        self._messages.hold_for(self._reply)
        self._backlog.add(self._reply)

    @cached_property
    def asker(self) -> Asker:
        return asker_of(self.interaction)

    @property
    def me(self) -> discord.ClientUser:
        assert self.interaction.client.user
        return self.interaction.client.user

    @property
    def bot_player(self) -> Player:
        return Player(None, self.me.display_name, bot=True)

    @property
    def owns_message(self) -> bool:
        """Whether the clicked message is this person's. It is, unless it publicly answered somebody else."""
        message = self.interaction.message
        asked = message.interaction_metadata if message and not message.flags.ephemeral else None
        return asked is None or asked.user.id == self.user_id

    async def say_publicly(self) -> Localizer:
        say, _ = await self.display_settings(public=True)
        return say

    async def display_settings(self, *, public: bool) -> tuple[Localizer, bool]:
        """The language for an answer, and whether it may have a picture."""
        place = await self.settings.place(self.asker)
        return Localizer(place.language, self.say.ids) if public else self.say, place.pictures

    @property
    def is_in_public(self) -> bool:
        """Whether turning the page of the clicked message would be seen by the channel."""
        return self.owns_message and not (self.interaction.message and self.interaction.message.flags.ephemeral)

    async def turn_to(self, frame: Frame) -> None:
        """Show another page in the clicked message. A bystander gets a copy, and leaves the asker's as it is."""
        await (self.rewrite(frame) if self.owns_message else self.tell(frame))

    async def repaint(self, shown: MessageSubject) -> None:
        """Show an invitation, game or bracket in the message that was clicked."""
        await self._show(shown, self.interaction.message)

    async def post(self, shown: MessageSubject) -> None:
        """Show an invitation, game or bracket in a new message at the foot of the channel."""
        await self._show(shown, None)

    async def tell(self, frame: Frame | str) -> None:
        """Answer privately."""
        await send_or_drop_picture(self._reply.tell, await self._own_answer(frame))

    async def announce(self, frame: Frame | str) -> int | None:
        """Answer for the whole channel to see. Returns the message's id, or None if it had to be sent privately."""
        payload = await self._own_answer(frame)
        async with self._privately_if_blocked(payload.frame):
            return (await send_or_drop_picture(self._reply.post, payload)).message_id
        return None

    async def rewrite(self, frame: Frame | str, *, changed: Board | None = None) -> None:
        """Answer a click by replacing the message that it was on.

        `changed` is a game that this click changed from another message. If nothing can edit its board, one is posted.
        """
        stranded = changed if changed and self._messages.is_out_of_reach(changed) else None
        await send_or_drop_picture(self._reply.update, await self._own_answer(frame))
        if stranded:
            await self.post(stranded)

    def link(self, channel_id: int, shown_id: int | None) -> str:
        """Returns a link to the message that shows a game or an invitation, or else to its channel."""
        channel = f"https://discord.com/channels/{self.interaction.guild_id or '@me'}/{channel_id}"
        message_id = shown_id and self._messages.message_of(shown_id)
        return f"{channel}/{message_id}" if message_id else channel

    def word(self, refusal: Refusal) -> str:
        facts = {name: self._fact(fact) for name, fact in refusal.facts.items()}
        return self.say(f"refusal-{refusal.reason}", link=invite_link(self.interaction.application_id), **facts)

    def close(self) -> None:
        self._reply.close()
        self._backlog.remove(self._reply)
        self._messages.release(self._reply)

    async def _show(self, shown: MessageSubject, clicked: discord.Message | None) -> None:
        async with self._privately_if_blocked(shown):
            sent = await self._messages.answer(self._reply, shown, clicked)
            if sent.private and isinstance(shown, Invitation):
                # The bot posts a board by itself, but an invitation that nobody else can see is no use.
                raise Refusal("replies-private")

    async def _own_answer(self, frame: Frame | str) -> Payload:
        """Prepare an answer that shows no board or invitation, and release the edits held back in case it did."""
        self._messages.release(self._reply)
        return await draw_in_thread(
            Frame(content=frame) if isinstance(frame, str) else frame, picture=self._reply.can_attach
        )

    @asynccontextmanager
    async def _privately_if_blocked(self, what: MessageSubject | Frame) -> AsyncIterator[None]:
        """Where the bot may not speak, as in a locked thread, the asker still sees what they did."""
        try:
            yield
        except discord.HTTPException as error:
            if not is_blocked(error):
                raise
            await self.tell(
                replace(what if isinstance(what, Frame) else self._messages.frame(what), buttons=(), menus=(), pings=())
            )

    def _fact(self, fact: object) -> str | int:
        match fact:
            case Player():
                return self.say.name(fact)
            case tuple():
                return self.say.some_of([self.say.name(player) for player in fact[:MOST_NAMED]], len(fact))
            case Place():
                return f"<#{fact.channel_id}>"
            case Board() | Bracket() | Invitation():
                return self.link(fact.place.channel_id, fact.id)
            case None:
                return self.link(self.channel_id, None)
        return fact if isinstance(fact, int) else str(fact)


@asynccontextmanager
async def answering(interaction: discord.Interaction, *, private: bool = False) -> AsyncIterator[Context]:
    """The boundary around every handler, which leaves no interaction unanswered."""
    services_of(interaction).alarms.include_current_task()
    ctx = Context(interaction, private=private)
    try:
        try:
            yield ctx
        except Refusal as refusal:
            await ctx.tell(ctx.word(refusal))
        except StoreError as error:
            log.warning("The database turned down %s: %s", _describe(interaction), error)
            await ctx.tell(ctx.say("error-database"))
        except Exception as error:
            if not is_our_fault(error):
                raise
            log.exception("Unexpected error in %s", _describe(interaction))
            await ctx.tell(ctx.say("error-unexpected"))
    except REQUEST_ERRORS as error:
        log.warning("The answer to %s did not reach Discord: %s", _describe(interaction), describe_error(error))
    finally:
        ctx.close()


def _describe(interaction: discord.Interaction) -> str:
    what = f"/{interaction.command.qualified_name}" if interaction.command else "a click"
    return f"{what} in channel {interaction.channel_id}"
