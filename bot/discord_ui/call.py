"""The ways to answer one command or click, inside a boundary that leaves none unanswered."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

import discord

from bot.discord_ui.caller import Caller
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, is_blocked, is_our_fault
from bot.discord_ui.delivery.payload import Payload
from bot.discord_ui.delivery.reply import Reply
from bot.discord_ui.frames.frame import Frame
from bot.discord_ui.frames.subject import frame_of
from bot.sessions.board import Board
from bot.sessions.refusal import Refusal
from bot.sessions.stage import Subject
from bot.store.database import StoreError
from bot.store.models import Player

log = logging.getLogger(__name__)


class Call(Caller):
    def __init__(self, interaction: discord.Interaction, *, private: bool) -> None:
        super().__init__(interaction)
        self._reply = Reply(interaction, self.clock, private=private)

    def close(self) -> None:
        self._reply.close()

    async def tell(self, frame: Frame | str) -> None:
        """Answer privately."""
        await self._reply.post(self._payload(frame), private=True)

    async def announce(self, frame: Frame | str) -> None:
        payload = self._payload(frame)
        await self._or_privately(self._reply.post(payload), lambda: payload.frame)

    async def rewrite(self, frame: Frame | str) -> None:
        """Answer a click by replacing the message that it was on."""
        await self._reply.update(self._payload(frame))

    async def post(self, subject: Subject) -> None:
        """Show an invitation, game or bracket in a new message at the foot of the channel."""
        await self._or_privately(self.screens.post(self._reply, subject), lambda: frame_of(subject))

    async def repaint(self, subject: Subject) -> None:
        """Show an invitation, game or bracket in the message that was clicked."""
        assert self.interaction.message
        update = self.screens.update(self._reply, subject, self.interaction.message.id)
        await self._or_privately(update, lambda: frame_of(subject))

    def word(self, refusal: Refusal) -> str:
        return self.say(f"refusal-{refusal.reason}", **{name: self._fact(fact) for name, fact in refusal.facts.items()})

    async def _or_privately(self, public_answer: Awaitable[object], frame: Callable[[], Frame]) -> None:
        """Where the bot may not speak, as in a locked thread, the caller still sees what they did."""
        try:
            await public_answer
        except discord.HTTPException as error:
            if not is_blocked(error):
                raise
            await self.tell(replace(frame(), buttons=(), pings=()))

    def _fact(self, fact: object) -> str | int:
        if isinstance(fact, Player):
            return self.say.name(fact)
        if isinstance(fact, Board) or fact is None:
            link = f"https://discord.com/channels/{self.interaction.guild_id or '@me'}/{self.channel_id}"
            message_id = fact and self.screens.message_id(fact.id)
            return f"{link}/{message_id}" if message_id else link
        return fact if isinstance(fact, int) else str(fact)

    def _payload(self, frame: Frame | str) -> Payload:
        return Payload(Frame(content=frame) if isinstance(frame, str) else frame, pictures=self._reply.can_attach)


@asynccontextmanager
async def answering(interaction: discord.Interaction, *, private: bool = False) -> AsyncIterator[Call]:
    call = Call(interaction, private=private)
    call.alarms.include_current_task()
    try:
        try:
            yield call
        except Refusal as refusal:
            await call.tell(call.word(refusal))
        except StoreError as error:
            log.warning("The database turned down %s: %s", _describe(interaction), error)
            await call.tell(call.say("error-database"))
        except Exception as error:
            if not is_our_fault(error):
                raise
            log.exception("Unexpected error in %s", _describe(interaction))
            await call.tell(call.say("error-unexpected"))
    except REQUEST_ERRORS as error:
        log.warning("The answer to %s did not reach Discord: %s", _describe(interaction), describe_error(error))
    finally:
        call.close()


def _describe(interaction: discord.Interaction) -> str:
    what = f"/{interaction.command.qualified_name}" if interaction.command else "a click"
    return f"{what} in channel {interaction.channel_id}"
