"""The real bot under simcord, driven the way that players drive it."""

import re
from contextlib import contextmanager

import discord
from simcord.builders import UserHandle

from bot import engine
from bot.demo.backstage import click_late
from bot.demo.world import simulated_bot
from bot.engine import Rules

UNSEEN = (
    "SELECT user_id FROM games JOIN seats ON game_id = id"
    " WHERE id = ? AND state = 'live' AND seat IN (SELECT value FROM json_each(progress, '$.untouched'))"
)


def words(message):
    """Everything that a message says, without the markup."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, *(f"{f.name}: {f.value}" for f in embed.fields), embed.footer.text]
    return re.sub(r"\*|`|\ufe0e", "", "\n".join(filter(None, parts))).replace(":\n> ", ": ")


def described(message):
    """What its picture shows, as a screen reader is told."""
    return getattr(message, "message", message).attachments[0].description.replace("\ufe0e", "")


def title(message):
    return message.embeds[0].title


def buttons(message):
    rows = getattr(message, "message", message).components
    return [button.label for row in rows for button in row.children if hasattr(button, "label") and not button.disabled]


def seed_of(message):
    return re.search(r"[0-9a-f]{32}:\d+", words(message))[0]


def game_id(message):
    return re.search(r"Game (\d+)", words(message))[1]


def is_final(message):
    return "wins" in title(message) or title(message) == "Draw"


def refusal(result):
    """The text of an answer, which must be private and one sentence."""
    reply = result.followups[-1] if result.followups else result.response
    assert reply.ephemeral and not reply.embeds
    assert reply.content.endswith(".") and ". " not in reply.content
    return reply.content


class Club:
    def __init__(self, world, monkeypatch, path):
        self.world, self.env, self.db, self.path = world, world.env, world.db, path
        self.guild, self.channel, self.players = world.guild, world.channel, world.players
        self.amber, self.basil, self.cleo, self.dex = world.players
        self._monkeypatch, self.people = monkeypatch, list(world.players)

    @property
    def bot(self):
        return UserHandle(self.env, self.env.backend.bot_user)

    def member(self, name, guild=None, **options):
        self.people.append((guild or self.guild).add_member(self.env.create_user(name), **options))
        return self.people[-1]

    def last(self, channel=None):
        """The newest public message."""
        return [m for m in (channel or self.channel).history() if m.embeds and not m.flags.ephemeral][-1]

    def board(self, channel=None):
        """The newest message that is a game's board."""
        history = (channel or self.channel).history()
        return [m for m in history if m.embeds and not m.flags.ephemeral and re.search(r"Game \d+", words(m))][-1]

    async def say(self, player, command, channel=None, /, **options):
        return await player.slash(channel or self.channel, command, **options)

    async def click(self, player, label, channel=None):
        """Press a button on the newest public message that has it."""
        history = (channel or self.channel).history()
        return await player.click(
            [m for m in history if not m.flags.ephemeral and label in buttons(m)][-1], label=label
        )

    async def start(self, host=None, *guests, channel=None, **options):
        host, guests = host or self.amber, guests or (self.basil,)
        named = dict(zip(("opponent", "opponent2", "opponent3"), guests, strict=False))
        await self.say(host, "war challenge", channel, **named, **options)
        for guest in guests:
            if guest.id != self.bot.id:
                await self.click(guest, "Accept", channel)

    async def stacked(self, *hands, guests=(), **options):
        self.stack(*hands)
        await self.start(self.amber, *(guests or self.players[1 : len(hands)]), **options)

    def stack(self, *hands):
        """Deal every game from these hands, by rank and top card first. Each seat has a suit, unless one is given."""
        cards = [
            [c if c[0] == "X" or c[-1] in "SHDC" else c + suit for c in hand.split()]
            for hand, suit in zip(hands, "SHDC", strict=False)
        ]

        self._deal_by(lambda seed, rules: engine.stack(cards, rules, seed))

    def _deal_by(self, deal):
        # Replays deal again, so the stack stays in place for the rest of the test.
        self._monkeypatch.setattr(engine, "deal", deal)
        self._monkeypatch.setattr(engine.replays, "deal", deal)

    async def without_pictures(self):
        """Then a board's cards are in its text."""
        await self.say(self.amber, "war-admin settings", pictures=False)

    async def flip(self, *players):
        for player in players or self.players[:2]:
            await self.click(player, "Flip")
        return words(self.board())

    async def show_up(self, channel=None):
        """Whoever has yet to act does, with a Flip that is too late to turn a card. Then the game can play itself."""
        board = self.board(channel)
        unseen = [row[0] for row in await self.db.run(UNSEEN, int(game_id(board)))]
        for player in self.people:
            if player.id in unseen:
                await click_late(player, board, f"war:flip:{game_id(board)}:999999")

    async def forfeit(self, player, channel=None):
        question = await self.say(player, "war forfeit", channel)
        await player.click(question.response, label="Confirm")
        await self.wait(5)

    async def moderate(self, command, channel=None, label="Confirm", **options):
        """Amber runs a `/war-admin` command and confirms it. Returns the question, and what the channel is told."""
        question = (await self.say(self.amber, f"war-admin {command}", channel, **options)).response
        assert question.ephemeral
        asked = words(question)
        [notice] = (await self.amber.click(question, label=label)).followups
        assert not notice.ephemeral
        return asked, notice

    async def end_season(self, channel=None):
        """Amber ends it, and the podium is posted in the same channel."""
        before = len((channel or self.channel).history())
        question = (await self.say(self.amber, "war-admin season", channel)).response
        assert question.ephemeral
        await self.amber.click(question, label="Confirm")
        [podium] = [m for m in (channel or self.channel).history()[before:] if not m.flags.ephemeral]
        return podium

    async def predict(self, watcher, favourite):
        """Back a player in the live game. Returns the answer."""
        question = (await self.click(watcher, "Predict")).response
        [label] = [label for label in buttons(question) if favourite.name in label]
        return await watcher.click(question, label=label)

    async def stats(self, player, **options):
        return words((await self.say(player, "war stats", **options)).response).replace("\u00a0", " ")

    async def beat(self, winner, loser, channel=None):
        """Play a game of one round, which the host wins. Returns the final board."""
        deal = engine.deal

        def deal_for_the_host(seed, rules):
            return (
                engine.stack([["AS"], ["2H"]], rules, seed)
                if (rules.rounds, rules.wars) == (1, 25)
                else deal(seed, rules)
            )

        self._deal_by(deal_for_the_host)
        await self.start(winner, loser, channel=channel, rounds=1, wars=25)
        for player in (winner, loser):
            await self.click(player, "Flip", channel)
        await self.wait(5)
        return self.board(channel)

    async def beat_by_forfeit(self, winner, loser, channel=None):
        """With no card turned."""
        await self.start(winner, loser, channel=channel)
        await self.forfeit(loser, channel)
        return self.board(channel)

    async def last_round(self):
        """As the replay of the latest game tells it."""
        replay = (await self.click(self.amber, "Replay")).response
        if "End" in buttons(replay):
            await self.amber.click(replay, label="End")
        return words(replay)

    async def leaderboard(self, player=None, channel=None, **options):
        return words((await self.say(player or self.amber, "war leaderboard", channel, **options)).response)

    def on_disk(self):
        return b"".join(file.read_bytes() for file in self.path.parent.glob("war.db*") if file.is_file())

    async def every_value(self):
        """All that the database holds, as text."""
        tables = await self.db.run("SELECT name FROM sqlite_master WHERE type = 'table'")
        return repr([[tuple(row) for row in await self.db.run(f"SELECT * FROM {name}")] for (name,) in tables])

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def finish(self, channel=None):
        """Let time pass until the game is over. Returns the final board."""
        await self.show_up(channel)
        for _ in range(400):
            if is_final(self.board(channel)):
                return self.board(channel)
            await self.wait(10)
        raise AssertionError("the game is stuck")

    def find(self, heading):
        """The newest public message with this in its title."""
        return [m for m in self.channel.history() if m.embeds and heading in title(m) and not m.flags.ephemeral][-1]

    async def hidden_channel(self):
        """One that everybody but the bot can see. Discord gives the bot a single overwrite, which shuts all out."""
        channel = self.guild.create_text_channel("hidden")
        await self.wait(0)
        shut = {"id": self.guild.id, "type": 0, "deny": discord.Permissions(view_channel=True).value}
        self.env.bot.get_channel(channel.id)._fill_overwrites({"permission_overwrites": [shut]})
        return channel

    def limit_threads(self, most):
        """As a rate limit that is too long to wait out would."""
        create = discord.TextChannel.create_thread

        async def limited(channel, **options):
            if len(self.channel.threads) >= most:
                raise discord.RateLimited(300)
            return await create(channel, **options)

        self._monkeypatch.setattr(discord.TextChannel, "create_thread", limited)

    @contextmanager
    def failing_posts(self, channel=None, status=503, code=0):
        """Discord fails every message that the bot posts by itself in this channel."""
        path = f"/channels/{(channel or self.channel).id}/messages"
        self.env.inject_error("POST", path, status=status, code=code, times=None)
        fault = self.env.backend.faults[-1]
        yield
        self.env.backend.faults.remove(fault)

    def posts(self, heading):
        """The bodies of the bot's own tries to post a message with these words."""
        tries = [r.json for r in self.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
        return [body for body in tries if heading in str(body)]

    def is_archived(self, thread):
        return self.env.backend.get_channel(thread.id).thread_metadata.archived

    async def edit_role(self, role, **changes):
        self.env.backend.edit_role(self.guild.id, role.id, changes)
        await self.wait(0)

    async def hear(self, event, *arguments):
        """Give the bot news from the gateway that simcord has no actor for."""
        with self.env._bot_scope():
            self.env.bot.dispatch(event, *arguments)
        await self.wait(0)

    async def restart(self, away=0.0):
        """Kill the bot, with no chance to tidy up, and start another after `away` seconds."""
        with self._later(away):
            await self.env.restart_bot(
                simulated_bot(self.db, self.world.clock, emoji=bool(self.env.bot.services.ids.emoji))
            )

    @contextmanager
    def _later(self, seconds):
        detach = self.env._detach_bot

        async def detach_and_sleep():
            await detach()
            self.env.backend.advance_clock(seconds)

        self.env._detach_bot = detach_and_sleep
        try:
            yield
        finally:
            self.env._detach_bot = detach

    async def seed_behind(self, final):
        """As its Replay shows it."""
        replay = (await self.amber.click(final, label="Replay")).response
        if "Check the deal" in buttons(replay):
            await self.amber.click(replay, label="Check the deal")
        return seed_of(replay)

    async def assert_seed_agrees(self, final, players, rules=Rules(), **interruptions):  # noqa: B008
        *_, (game, _) = engine.replay(engine.Script(await self.seed_behind(final), rules, **interruptions))
        winner = game.outcome.winner
        assert title(final) == ("Draw" if winner is None else f"🏆 {players[winner].name} wins!")
        assert f"after {game.rounds} round" in words(final)
