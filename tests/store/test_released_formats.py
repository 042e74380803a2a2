"""What a release stored must open, whole, in every later one. The dumps, cards and results never change."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.demo.world import simulated
from bot.discord_ui import client
from bot.model.place import Shards
from bot.store import invitations
from tests.play.club import Club, title, words

# The ids in the dump, which simcord hands out again in the same order.
SERVER, CUP_CHANNEL, AMBER = 1456074443980800004, 1456074443980800013, 1456074443980800009


async def test_format_1_opens_and_plays_on(tmp_path, monkeypatch):
    with closing(sqlite3.connect(path := tmp_path / "war.db")) as db:
        db.executescript(Path(__file__).with_name("format-1.sql").read_text("utf-8"))

    # simcord gives each command an id too, and format 1's bot had no user commands.
    monkeypatch.setattr(client, "USER_COMMANDS", ())
    async with simulated(path, emoji=False) as world:
        club = Club(world, monkeypatch, path)
        cup = club.guild.create_text_channel("cup")
        assert (club.guild.id, cup.id, club.amber.id) == (SERVER, CUP_CHANNEL, AMBER)
        await club.restart(away=86_400)

        assert "amber · 2 wins · 2 games" in await club.leaderboard()
        assert "5 games a day" in words((await club.say(club.amber, "war-admin settings")).response)
        assert "--players 3 --jokers --rounds 15 --forfeit 2@1.1" in words(
            (await club.say(club.amber, "war replay", game="2")).response
        )

        assert "Badges: 1 of 12: 🌱 First Win" in await club.stats(club.amber)

        [challenge] = await invitations.all_open(club.db, Shards())
        assert [player.name for player in challenge.players] == ["cleo", "dex"]
        assert (challenge.pending, challenge.place.shard_key) == ((club.dex.id,), SERVER >> 22)

        mid_war = words((await club.say(club.dex, "war status")).response)
        assert "5♣ ▮▮▮ 5♦" in mid_war and "Waiting for basil." in mid_war
        assert "basil takes the war and 10 cards: 7 beats 5" in await club.flip(club.basil)
        assert "basil is first to win 3 wars, after 35 rounds" in words(await club.finish())

        await club.wait(400)
        assert "🏆 amber is the champion!" in map(title, cup.history())
        assert "amber · 3 wins · 4 games" in await club.leaderboard()
        assert "Badges: 2 of 12: 🌱 First Win · 🏆 Champion" in await club.stats(club.amber)
