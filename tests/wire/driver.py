"""The real bot as a subprocess: what people do to it, what they see, and what it has saved."""

import asyncio
import itertools
import json
import os
import re
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

from bot import config, engine
from bot.discord_ui.emoji_names import every_emoji
from tests.standin import Channel, StandIn, User
from tests.wire.reading import as_text, button_id, embed, position_shown

PYTHON = str(Path(os.environ["WARBOT_PYTHON"]).absolute()) if os.environ.get("WARBOT_PYTHON") else None
"""Set WARBOT_PYTHON to test another installation, such as a built wheel. Otherwise the bots are forked."""
PATIENCE = 30.0
"""Only a failing test waits this long."""
TOKEN = "standin-bot-token"
DEAL_ID = "1400000000000000000"

ANSWER, TOKEN_EDIT = "POST /interactions/*", "PATCH /webhooks/*"
BOT_EDIT, BOT_POST = "PATCH /channels/*", "POST /channels/*/messages"


def secret(number):
    return sha256(f"wire {number}".encode()).hexdigest()[:32]


@cache
def early_war():
    """A secret whose first war comes in round 3, and is decided by its first battle."""
    for number in itertools.count():
        steps = engine.replay(engine.Script(f"{secret(number)}:{DEAL_ID}"))
        if [game.depth for game, _ in itertools.islice(steps, 5)] == [0, 0, 0, 1, 0]:
            return secret(number)
    raise AssertionError


class Wire:
    def __init__(self, discord, folder):
        self.discord, self.folder, self.database = discord, Path(folder), Path(folder, "war.db")
        self._numbers, self._python, self._changes = itertools.count(), PYTHON, []

    @classmethod
    @asynccontextmanager
    async def open(cls, folder):
        """The application has its card emoji already, as drawing them would slow every test."""
        async with StandIn() as discord:
            for name in every_emoji():
                discord.add_emoji(name)
            yield cls(discord, folder)

    def options(self, **settings):
        env = dict.fromkeys(config.NAMES) | {"DISCORD_TOKEN": TOKEN} | settings
        return {"cwd": self.folder, "python": self._python, "env": env}

    async def launch(self, **settings):
        return await self.discord.launch(*self._program(), **self.options(**settings))

    def change(self, *assignments):
        """Change constants from the next start on, each as `bot.MODULE.NAME = VALUE`."""
        self._changes += assignments
        (self.folder / "changed.py").write_text("\n".join(["import bot.cli.serve", *self._changes, "bot.cli.main()"]))

    def shorten_countdown(self):
        """The pauses before a final, and after a last war."""
        self.change("bot.sessions.tournaments.COUNTDOWN_SECONDS = bot.model.game.war.pace.LAST_WAR_SECONDS = 0.3")

    def speed_up_auto(self):
        self.change("bot.model.game.war.pace.FRAME_SECONDS = bot.model.game.war.pace.LAST_WAR_SECONDS = 0.5")

    def use_new_interpreters(self):
        """From the next start on, as a host does. Such a bot has imported and drawn nothing yet."""
        self._python = PYTHON or sys.executable

    def _program(self):
        return ("changed.py",) if self._changes else ("-m", "bot")

    async def warbot(self, *args, **settings):
        return await self.discord.run(*self._program(), *args, seconds=2 * PATIENCE, **self.options(**settings))

    async def crash(self):
        """SIGKILL the bot, check the file that it left, and start it again."""
        await self.discord.stop(kill=True)
        assert self.value("PRAGMA integrity_check") == "ok"
        await self.launch()

    @property
    def log(self):
        return "".join(bot.output for bot in self.discord.bots)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                await asyncio.sleep(0.02)
        return found

    def rows(self, query, *values):
        # Read-only, or closing it would tidy up after a crash, which is the bot's job.
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True, timeout=PATIENCE)) as db:
            db.row_factory = sqlite3.Row
            return db.execute(query, values).fetchall()

    def value(self, query, *values):
        return next((row[0] for row in self.rows(query, *values)), None)

    def connect(self):
        return closing(sqlite3.connect(self.database, isolation_level=None, timeout=PATIENCE))

    def write(self, query, *values):
        with self.connect() as db:
            db.execute(query, values)

    def people(self, count):
        return [User(f"player{next(self._numbers)}") for _ in range(count)]

    async def shown(self, response):
        """The message that answers an interaction, also if a busy machine made the bot defer."""

        def find():
            messages = [*response.followups, response.message]
            return next((m for m in messages if not m.deleted and (m.data["content"] or m.data["embeds"])), None)

        return await self.until(find)

    async def told(self, response):
        """The text of a private answer."""
        message = await self.until(lambda: next((m for m in (*response.followups, response.message) if m.ephemeral), 0))
        return await self.until(lambda: embed(message.data).get("title") or as_text(message.data["content"]))

    async def invite(self, host, channel, command, deal=None, **options):
        """Send an invitation, and give it a known secret."""
        message = await self.shown(await self.discord.slash(host, channel, command, **options))
        number = int((button_id(message.data, "accept") or button_id(message.data, "join")).split(":")[2])
        # Nobody answers in the instant before the bot has noted the message. Killed then, it would post a second.
        await self.until(lambda: self.rows("SELECT 1 FROM posts WHERE id = ?", number))
        self.write("UPDATE invitations SET secret = ? WHERE id = ?", deal or secret(number), number)
        return number, message

    async def table(self, channel=None, *, players=None, deal=None, **options):
        """Start a two-seat game, by default on the `early_war` deal."""
        channel, players = channel or self.discord.channel("table"), players or self.people(2)
        host, guest = players
        number, message = await self.invite(
            host, channel, "war challenge", deal or early_war(), opponent=guest, **options
        )
        await self.discord.press(guest, message, f"war:accept:{number}", interaction_id=DEAL_ID)
        table = Table(self, number, channel, players)
        await table.level()
        return table


@dataclass
class Table:
    wire: Wire
    id: int
    channel: Channel
    players: list[User]

    @property
    def saved(self):
        [row] = self.wire.rows("SELECT * FROM games WHERE id = ?", self.id)
        return dict(row) | json.loads(row["progress"])

    @property
    def over(self):
        return self.saved["state"] != "live"

    @property
    def counting_down(self):
        return self.saved["now"] < -0.01 and not self.over

    @property
    def flips(self):
        """The saved number of cards turned, at a two-seat table."""
        saved = self.saved
        return 2 * saved["battles"] + len(saved["flipped"])

    @property
    def boards(self):
        """Every public message that shows this game, oldest first."""
        messages = self.wire.discord.messages_in(self.channel)
        return [message for message in messages if not message.ephemeral and self.shows(message.data)]

    @property
    def boards_ever(self):
        """Those that have been deleted or shrunk too."""
        messages = (*self.wire.discord.messages_in(self.channel), *self.wire.discord.deleted)
        return [
            m for m in messages if m.channel is self.channel and not m.ephemeral and any(map(self.shows, m.history))
        ]

    @property
    def board(self):
        return self.boards[-1]

    def shows(self, data):
        return re.match(rf"\D+{self.id}\b", embed(data).get("footer", {}).get("text", ""))

    def is_level(self):
        """Whether the newest board shows the saved game."""
        if not (boards := self.boards):
            return False
        saved, data = self.saved, boards[-1].data
        if saved["state"] != "live":
            return button_id(data, "replay") is not None
        # No card is shown until everybody has come.
        has_no_shows = not all(seat[3] for seat in saved["seats"])
        return position_shown(saved, data) == (saved["battles"], [] if has_no_shows else saved["flipped"])

    async def level(self):
        await self.wire.until(self.is_level)

    @property
    def next_player(self):
        return self.players[0 in self.saved["flipped"]]

    async def click(self, player, action):
        return await self.wire.discord.press(player, self.board, button_id(self.board.data, action))

    async def flip(self, times=1):
        """Whoever is waited for presses Flip, and sees exactly one more card."""
        for _ in range(times):
            before = self.flips
            response = await self.click(self.next_player, "flip")
            await self.wire.until(lambda before=before: self.flips > before and self.is_level())
            assert self.flips == before + 1
        return response

    async def type_flip(self):
        before = self.flips
        await self.wire.shown(await self.wire.discord.slash(self.next_player, self.channel, "war flip"))
        assert self.flips == before + 1
        assert self.is_level()

    async def play_out(self):
        while True:
            await self.wire.until(lambda: self.is_level() and (self.over or self.can_flip))
            if self.over:
                return
            await self.flip()

    @property
    def can_flip(self):
        """The buttons are off before a final, and while a war that has ended the game is shown."""
        return not self.over and any(
            b["custom_id"].startswith("war:flip") and not b["disabled"] for b in self.board.buttons
        )

    async def bring_down(self):
        """The first board was the challenge, which pinged. This makes one that may be deleted."""
        await self.wire.shown(await self.wire.discord.slash(self.players[0], self.channel, "war status"))
        await self.wire.until(lambda: len(self.boards) == 1)

    async def auto(self):
        for player in self.players:
            await self.click(player, "auto")

    async def ask_to_forfeit(self, seat=0):
        """Returns what presses Confirm. That is a private message, so the board needs a request of its own."""
        player = self.players[seat]
        response = await self.wire.discord.slash(player, self.channel, "war forfeit")
        await self.wire.told(response)
        question = (response.followups or [response.message])[0]
        confirm = button_id(question.data, "confirm-forfeit")
        return lambda: self.wire.discord.press(player, question, confirm)
