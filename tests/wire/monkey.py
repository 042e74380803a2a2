"""People who use any command and press any button ever shown, amid double clicks, outages and restarts.

Commands and their options are read from what the bot has registered, and buttons from what it has sent, so a new
feature is covered as soon as it exists. The seed fixes the choices, though not how the bot's answers interleave.
"""

import asyncio
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime

from tests.standin import User
from tests.standin.models import LOADING, walk
from tests.store.test_ledger import recount
from tests.wire.audit import check_log
from tests.wire.stress import tables_of

USER_COMMAND = 2
NUMBER, SWITCH, PERSON, CHANNEL, ROLE = 4, 5, 6, 7, 8
NICKNAMES = [None, None, "Sam", "Sam", "\u3164", "**_[x](y)_**", "👨‍👩‍👧 שלום"]
LIKELY = {"war challenge": 5, "war flip": 8, "war daily": 2, "war open": 2, "war-admin end": 0.4}
LIKELY_BUTTONS = {
    "flip": 6,
    "pick": 4,
    "daily-pick": 2,
    "accept": 6,
    "join": 6,
    "begin": 3,
    "auto": 2,
    "cancel": 0.3,
    "decline": 0.5,
}
OPEN_BUTTONS = ("war:accept:", "war:join:", "war:check-in:")


class Monkey:
    def __init__(self, wire, rng):
        self.wire, self.discord, self.rng = wire, wire.discord, rng
        self.people = [User(f"monkey{n}", manage_guild=n < 2, nick=rng.choice(NICKNAMES)) for n in range(6)]
        servers = [self.discord.guild(f"Server {n}") for n in range(2)]
        self.rooms = [self.discord.channel("room", guild=server) for server in servers for _ in range(2)]
        self.rooms.append(self.discord.channel("friends", "private"))
        self.seen, self.readers, self.tally = {}, {}, Counter()
        self.lost_to_kills = set()

    @property
    def channels(self):
        return [channel for room in self.rooms for channel in (room, *room.threads)]

    async def be_greeted(self):
        """One server adds the bot afresh, which puts the greeting's buttons among the rest."""
        room = self.rooms[0]
        await self.wire.until(lambda: "Ready as" in self.discord.process.output)
        self.discord.remove_bot(room.guild)
        room.guild.system_channel, room.guild.bot_joined_at = room, datetime.now(UTC).isoformat()
        self.discord.add_bot(room.guild)
        await self.wire.until(lambda: self.discord.messages_in(room))

    def commands(self, channel):
        for root in self.discord.commands["global"]:
            if root.get("type", 1) == 1 and (channel.guild or 2 in root["contexts"]):
                for leaf in root["options"]:
                    yield f"{root['name']} {leaf['name']}", leaf.get("options", [])

    def value(self, option):
        rng = self.rng
        if option.get("choices"):
            return rng.choice(option["choices"])["value"]
        if option["type"] == PERSON:
            return rng.choice([*self.people, self.discord.me])
        if option["type"] == NUMBER:
            return rng.choice(
                [option["min_value"], option["max_value"], min(option["min_value"] + 2, option["max_value"])]
            )
        if option["name"] == "starts":
            return rng.choice(["1m", "9m", "soon"])
        return rng.random() < 0.5 if option["type"] == SWITCH else rng.choice([str(rng.randint(0, 30)), "#3", "what?"])

    def any_command(self, person):
        channel = self.rng.choice(self.channels)
        if self.rng.random() < 0.05:
            menu = self.rng.choice(
                [root for root in self.discord.commands["global"] if root.get("type") == USER_COMMAND]
            )
            target = self.rng.choice([*self.people, self.discord.me])
            return lambda: self.discord.user_command(person, channel, menu["name"], target)
        commands = list(self.commands(channel))
        [(name, options)] = self.rng.choices(commands, [LIKELY.get(name, 1) for name, _ in commands])
        # The stand-in has no roles, and resolves no channels.
        options = [option for option in options if option["type"] not in (CHANNEL, ROLE)]
        values = {o["name"]: self.value(o) for o in options if o.get("required") or self.rng.random() < 0.2}
        if any(option["name"] == "rounds" for option in options):
            # Short games, so that many of them end.
            values["rounds"] = self.rng.randint(1, 4)
            if name in ("war challenge", "war open") and self.rng.random() < 0.3:
                values = {each: values[each] for each in values if each == "opponent"} | {"mode": "tactics"}
        return lambda: self.discord.slash(person, channel, name, **values)

    def any_button(self, person):
        """Mostly one that is on the screen, and otherwise one that was, perhaps in a message that is gone."""
        messages = [m for m in self.ever_shown() if m.channel in self.channels and not m.channel.locked]
        if self.rng.random() < 0.85:
            shown = [(m, m.data) for m in messages if not m.deleted and m.data["components"]][-12:]
        else:
            shown = [(message, data) for message in messages for data in message.history]
        items = [(m, item) for m, data in shown for item in walk(data["components"]) if "custom_id" in item]
        # The bot reads a menu's value as the last part of its id.
        buttons = [
            (
                m,
                f"{item['custom_id']}:{self.rng.choice(item['options'])['value']}"
                if "options" in item
                else item["custom_id"],
            )
            for m, item in items
        ]
        if not buttons:
            return self.any_command(person)
        weights = [LIKELY_BUTTONS.get(custom_id.split(":")[1], 1) for _, custom_id in buttons]
        [(message, custom_id)] = self.rng.choices(buttons, weights)
        # Only its reader can press a button in a private message, and a board's are mostly pressed by its players.
        named = [p for p in self.people if p.name in str(message.data) or p.id in str(message.data)]
        person = self.readers.get(message.id) or (
            self.rng.choice(named) if named and self.rng.random() < 0.7 else person
        )
        return lambda: self.discord.press(person, message, custom_id)

    def ever_shown(self):
        self.seen |= self.discord.messages
        return self.seen.values()

    async def act(self):
        if self.rng.random() < 0.02:
            number = self.rng.randrange(len(self.people))
            self.people[number] = replace(self.people[number], nick=self.rng.choice(NICKNAMES))
        person = self.rng.choice(self.people)
        action = (self.any_command if self.rng.random() < 0.3 else self.any_button)(person)
        # Without an answer in three seconds, this raises.
        for response in await asyncio.gather(*(action() for _ in range(self.rng.choice([1, 1, 1, 2])))):
            for message in (response.original, *response.followups):
                if message and message.ephemeral:
                    self.readers[message.id] = response.user
            self.tally["interactions"] += 1

    async def settle(self):
        """No answer is left as a placeholder."""
        await self.wire.until(lambda: not any(m.data["flags"] & LOADING for m in self.discord.messages.values()))

    async def disturb(self, how):
        await self.settle()
        self.tally[how] += 1
        if how == "outages":
            self.discord.drop_gateway(resume=self.rng.random() < 0.5)
            await self.discord.connected(30)
        elif how == "kills":
            # A kill can leave a message that the bot had not noted yet, which keeps its buttons until it is clicked.
            self.lost_to_kills |= self.discord.messages.keys()
            await self.wire.crash()
        else:
            assert await self.discord.stop() == 0
            await self.wire.launch()

    async def play_out(self):
        """Nothing is stuck: every invitation expires, and every game can be played to its end by typing."""
        wire, by_id = self.wire, {int(person.id): person for person in self.people}
        await self.settle()
        assert await self.discord.stop() == 0
        wire.write("UPDATE invitations SET expires_at = 0")
        await wire.launch()
        async with asyncio.timeout(120):
            while wire.rows(
                "SELECT 1 FROM games WHERE state = 'live' UNION SELECT 1 FROM tournaments WHERE state = 'live'"
            ):
                seats = wire.rows(
                    "SELECT channel_id, user_id FROM games JOIN seats ON id = game_id WHERE state = 'live' AND user_id"
                )
                for channel_id, user_id in seats:
                    await self.discord.slash(by_id[user_id], self.discord.channels[str(channel_id)], "war flip")
                # A challenge from the menu takes no options, and would be too long to flip through.
                for table in tables_of(
                    wire, self.people, "state = 'live' AND json_extract(setup, '$.rules.rounds') > 4"
                ):
                    for player in filter(None, table.players):
                        asked = await self.discord.slash(player, table.channel, "war forfeit")
                        if (question := await wire.shown(asked)).buttons:
                            await self.discord.press(player, question, f"war:confirm-forfeit:{table.id}")
                await asyncio.sleep(0.05)
        await wire.until(lambda: not wire.rows("SELECT 1 FROM invitations WHERE open UNION SELECT 1 FROM posts"))

    def check(self):
        wire = self.wire
        check_log(wire)
        assert not [m.data["content"] for m in self.ever_shown() if "went wrong on my side" in m.data["content"]]
        assert not [error for error in self.discord.errors if error[1] == 50035]
        left_open = [
            message.data
            for message in self.discord.messages.values()
            if message.channel.has_bot and not message.ephemeral and message.id not in self.lost_to_kills
            if any(
                button["custom_id"].startswith((*OPEN_BUTTONS, "war:flip:", "war:pick:")) for button in message.buttons
            )
        ]
        assert not left_open
        assert sum("war:help" in str(message.buttons) for message in self.ever_shown()) == 1
        results = wire.rows("SELECT * FROM results WHERE user_id IS NOT NULL ORDER BY id")
        hidden = {row["id"] for row in wire.rows("SELECT id FROM users WHERE hidden")}
        assert {
            tuple(row[:3]): tuple(row[3:]) for row in wire.rows("SELECT * FROM tallies WHERE user_id > 0")
        } == recount(results, hidden)
        unrecorded = (
            "SELECT 1 FROM games WHERE state != 'stopped'"
            " AND (state = 'finished') != EXISTS (SELECT 1 FROM results WHERE game_id = games.id)"
        )
        assert not wire.rows(unrecorded)
        self.tally["tactics"] = wire.value("SELECT count(*) FROM games WHERE setup LIKE '%tactics%'")
        self.tally["daily tries"] = wire.value("SELECT count(*) FROM daily_tries")
        self.tally["games"] = wire.value("SELECT count(*) FROM games")


async def run_monkey(wire, rng, spells, actions):
    """Between spells of play comes an outage, a kill or a restart."""
    wire.shorten_countdown()
    monkey = Monkey(wire, rng)
    await monkey.be_greeted()
    for spell in range(spells):
        if spell:
            await monkey.disturb(("outages", "kills", "restarts")[spell % 3])
        for _ in range(actions // 3):
            await asyncio.gather(*(monkey.act() for _ in range(3)))
    await monkey.play_out()
    monkey.check()
    return monkey.tally
