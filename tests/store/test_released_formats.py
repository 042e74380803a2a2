"""What a release stored must open, whole, in every later one. The dumps, cards and results never change."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.demo.world import simulated
from bot.discord_ui import client
from bot.model.place import Shards
from bot.model.records.badges import Badge
from bot.store import boards, codec, games, honours, invitations
from bot.store.sqlite import files
from bot.store.sqlite.database import Database
from tests.play.club import Club, buttons, described, title, words
from tests.play.test_daily import play as play_daily
from tests.play.test_seasons import holders, podiums


def restored(folder, dump):
    with closing(sqlite3.connect(path := folder / "war.db")) as db:
        db.executescript(Path(__file__).with_name(dump).read_text("utf-8"))
    return path


async def test_format_1_opens_and_plays_on(tmp_path, short_cuts, monkeypatch):
    path = restored(tmp_path, "format-1.sql")
    # simcord hands out the dump's ids again, in the same order. Commands take some, and that bot had no user commands.
    monkeypatch.setattr(client, "USER_COMMANDS", ())
    async with simulated(path, emoji=False) as world:
        club = Club(world, monkeypatch, path)
        cup = club.guild.create_text_channel("cup")
        assert (club.guild.id, cup.id, club.amber.id) == (1456074443980800004, 1456074443980800013, 1456074443980800009)
        await club.restart(away=86_400)

        assert "amber · 2 wins · 2 games" in await club.leaderboard()
        assert "5 games a day" in words((await club.say(club.amber, "war-admin settings")).response)
        replay = (await club.say(club.amber, "war replay", game="2")).response
        assert "--players 3 --jokers --rounds 15 --forfeit 2@1.1" in words(
            (await club.amber.click(replay, label="Check the deal")).response
        )

        assert "Badges: 1 of 12: 🌱 First Win" in await club.stats(club.amber)

        [challenge] = await invitations.all_open(club.db, Shards())
        assert [player.name for player in challenge.players] == ["cleo", "dex"]
        assert (challenge.pending, challenge.place.shard_key) == ((club.dex.id,), club.guild.id >> 22)

        mid_war = (await club.say(club.dex, "war status")).response
        assert "5♦" in described(mid_war) and "Waiting for basil." in words(mid_war)
        assert "basil takes the war and 10 cards: 7 beats 5" in await club.flip(club.basil)
        assert "basil is first to win 3 wars, after 35 rounds" in words(await club.finish())

        while "🏆 amber is the champion!" not in str(list(map(words, cup.history()))):
            await club.show_up(cup)
            await club.wait(15)
        assert "🏆 amber is the champion!" in map(title, cup.history())
        assert "amber · 3 wins · 4 games" in await club.leaderboard()
        assert "Badges: 2 of 12: 🌱 First Win · 🏆 Champion" in await club.stats(club.amber)


async def test_format_2_opens_and_plays_on(tmp_path, short_cuts, monkeypatch):
    path = restored(tmp_path, "format-2.sql")
    async with simulated(path, emoji=False) as world:
        club = Club(world, monkeypatch, path)
        cup, night = map(club.guild.create_text_channel, ("cup", "night"))
        role = club.guild.create_role("Champion")
        await club.edit_role(role, position=0)
        assert (club.guild.id, role.id) == (1456074443980800005, 1456074443980800016)
        await club.restart(away=86_400)

        this_season = await club.leaderboard()
        assert "cleo · 1 win · 1 game" in this_season and "dex" not in this_season
        assert "amber · 2 wins · 2 games" in await club.leaderboard(season=1)
        settings = words((await club.say(club.amber, "war-admin settings")).response)
        assert "2 down in a war" in settings and role.mention in settings
        assert "Badges: 2 of 12: 🌱 First Win · 👑 Crowned" in await club.stats(club.amber)
        assert "Predictions: 1 right of 1" in await club.stats(club.cleo)
        assert "Won against a former player" in words((await club.say(club.amber, "war history")).response)
        assert "dex · 🚫 voided" in words((await club.say(club.cleo, "war history")).response)

        _, challenge = await invitations.all_open(club.db, Shards())
        assert (challenge.pending, [player.name for player in challenge.declined]) == ((club.dex.id,), ["basil"])

        mid_war = described((await club.say(club.basil, "war status")).response)
        assert "amber shows 8♣" in mid_war and "basil shows 10♥" in mid_war
        assert "amber takes the war and 8 cards: 8 beats queen" in await club.flip(club.basil)
        final = words(await club.finish())
        assert "basil is first to win 3 wars, after 99 rounds" in final and "Called it: cleo" in final

        await club.wait(600)
        assert "🏆 basil is the champion!" in map(title, cup.history())
        await club.restart(away=86_400 - 1500)
        await club.wait(400)
        assert "Checked in: 0 of 3" in words(club.last(night))
        await club.restart(away=3 * 86_400)
        await club.wait(70)
        assert "basil" in words(club.find("Season 2 is over"))


async def test_format_3_opens_and_plays_on(tmp_path, short_cuts, monkeypatch):
    path = restored(tmp_path, "format-3.sql")
    async with simulated(path, emoji=False) as world:
        club = Club(world, monkeypatch, path)
        duel, role = club.guild.create_text_channel("duel"), club.guild.create_role("Champion")
        assert (club.guild.id, duel.id, role.id) == (1456074443980800005, 1456074443980800014, 1456074443980800015)
        await club.restart(away=3600)

        assert "🥇 a former player · 3 wins · 7 games\n🥈 amber" in await club.leaderboard(season=1)
        assert "🥇 amber · 1 win · 1 game" in await club.leaderboard(mode="tactics")
        assert role.mention in words((await club.say(club.amber, "war-admin settings")).response)
        cleo = await club.stats(club.cleo)
        assert "Wins that were not earned: 1" in cleo and "🌱 First Win · 👑 Crowned" in cleo
        assert "🚫 voided" in words((await club.say(club.basil, "war history")).response)
        assert "now held by amber" in words([await club.moderate("void", game=game) for game in "26"][-1][1])

        assert title((await club.say(club.amber, "war daily")).response) == "Daily deal 1 · 32 points"
        assert title(await play_daily(club, club.basil, "Low", rounds=8)) == "Daily deal 1 · 36 points"

        assert "cleo · 0 points · ✅ picked" in words((await club.say(club.dex, "war status", duel)).response)
        await club.click(club.dex, "Low", duel)
        assert "cleo took 2 points: K♠ beat 3♥" in words(club.board(duel))

        assert "amber shows 3♠" in described((await club.say(club.dex, "war status")).response)
        assert "basil takes the war and 8 cards: 6 beats 3" in await club.flip(club.basil)
        assert "basil is first to win 3 wars, after 31 rounds" in words(await club.finish())


async def test_a_tournament_that_format_3_announced_is_played(tmp_path, short_cuts, monkeypatch):
    path = restored(tmp_path, "format-3-announced.sql")
    async with simulated(path, emoji=False) as world:
        club = Club(world, monkeypatch, path)
        # simcord hands out the dump's ids again, and the answer must not get that of the old sign-up.
        await club.leaderboard()
        sign_up = words((await club.say(club.dex, "war bracket")).response)
        assert "<t:1767398400:F>" in sign_up and "amber, basil, cleo" in sign_up

        await club.restart(away=2 * 86_400 - 620)
        await club.wait(40)
        for player in club.players[:3]:
            await club.click(player, "Check in")
        await club.wait(600)

        assert "Tactics" in words(club.find("ournament")) and "Low" in buttons(club.board())


async def test_format_4_opens_and_plays_on(tmp_path, short_cuts, monkeypatch):
    path = restored(tmp_path, "format-4.sql")
    with closing(sqlite3.connect(path)) as db, db:
        [(stopped_at,)] = db.execute("SELECT at FROM heartbeats")
        # Held back until the simulation has the dump's channels, as a weekly night ends with its channel.
        series = db.execute("DELETE FROM series RETURNING *").fetchall()
    async with simulated(path, emoji=False) as world:
        club = Club(world, monkeypatch, path)
        duel, table = map(club.guild.create_text_channel, ("duel", "table"))
        assert (club.guild.id, table.id) == (1456074443980800005, 1456074443980800015)
        await club.db.insert("series", series)
        await club.restart(away=stopped_at + 60 - club.env.now().timestamp())

        settings = words((await club.say(club.amber, "war-admin settings")).response)
        assert "Europe/Berlin" in settings and "<t:1767985200:F>" in settings
        assert "Tournament titles: 🏆 1" in await club.stats(club.cleo)
        assert "Wins that were not earned: 1" in await club.stats(club.amber)

        assert "Daily deals: 1 · Streak: 1 (best 1) · Average share of the best: 58%" in await club.stats(club.basil)
        week = await club.leaderboard(mode="daily", period="week")
        assert "amber · 68% · 1 deal" in week and "basil" not in week
        assert title(await play_daily(club, club.cleo, rounds=8)) == "Daily deal 3 · 52 points"

        await club.say(club.dex, "war status", duel)
        await club.click(club.dex, "Low", duel)
        assert "dex took 12 points: 9♥ beat 8♠" in words(club.board(duel))

        await club.say(club.dex, "war status", table)
        await club.click(club.basil, "Flip", table)
        assert "basil is first to win 3 wars, after 97 rounds" in words(await club.finish(table))

        await club.restart(away=1767985200 - 605 - club.env.now().timestamp())
        await club.wait(15)
        assert "The holder: cleo" in words(club.last()) and "Checked in: 0 of 1" in words(club.last())


async def test_what_format_2_had_still_to_send_is_sent_once(tmp_path, short_cuts, monkeypatch):
    path = restored(tmp_path, "format-2.sql")
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            """
            UPDATE games SET state = 'stopped' WHERE id = 8;
            UPDATE tournaments SET state = 'finished', champion = 1, withdrawn = '[0]',
                matches = json_set(matches, '$[0].winner', 1);
            INSERT INTO endings VALUES (7, 99, 1);
            INSERT INTO closings SELECT id, 1, results_channel FROM guilds;
            UPDATE crowns SET role_id = NULL;
            UPDATE invitations SET unshown = 1 WHERE id = 10;
            """
        )
    files.prepare(path)
    with closing(sqlite3.connect(path)) as db:
        carried = db.execute("SELECT * FROM outbox").fetchall()
        kinds = [kind for (kind,) in db.execute("SELECT kind FROM outbox ORDER BY id")]
        with db:
            # Held back until the simulation has the dump's channels.
            db.execute("DELETE FROM outbox")
    assert kinds == ["Crowning", "ArchiveThread", "PassRole", "SeasonOver", "ShowInvitation"]

    async with simulated(path, emoji=False) as world:
        club = Club(world, monkeypatch, path)
        cup, _ = map(club.guild.create_text_channel, ("cup", "night"))
        await club.edit_role(role := club.guild.create_role("Champion"), position=0)
        await club.db.insert("outbox", carried)
        await club.restart()
        await club.wait(40)

        [champion] = [words(message) for message in cup.history() if "last one standing" in words(message)]
        assert "amber is the champion!" in champion and "amber earns" in champion
        assert len(podiums(club.channel)) == 1 and await holders(club, role) == {"amber"}
        assert not await club.db.run("SELECT 1 FROM outbox")


async def test_a_final_board_from_format_2_keeps_its_remarks(tmp_path):
    path = restored(tmp_path, "format-2.sql")
    with closing(sqlite3.connect(path)) as db:
        stored = dict(db.execute("SELECT id, json_extract(progress, '$.remarks') FROM games WHERE state = 'finished'"))
    files.prepare(path)

    async with Database.open(path) as db:
        read = {n: codec.dumps((await boards.notes(db, await games.by_id(db, n))).remarks) for n in stored}

    assert read == stored and set(stored.values()) != {"[]"}


def test_an_upgrade_clears_the_games_and_dms_that_deletions_left(tmp_path):
    path = restored(tmp_path, "format-2.sql")
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            """
            UPDATE games SET guild_id = NULL, shard_key = 0, channel_id = 7770 + id WHERE id IN (2, 3, 4);
            UPDATE seats SET user_id = NULL, name = '' WHERE game_id IN (3, 5);
            INSERT INTO predictions VALUES (5, 1, 'watcher', 'watcher', 0, NULL, 1, 0);
            UPDATE invitations SET guild_id = NULL, shard_key = 0, channel_id = 7772, open = 0 WHERE id = 10;
            """
        )

    files.prepare(path)

    with closing(sqlite3.connect(path)) as db:
        channels = dict(db.execute("SELECT id, channel_id FROM games"))
        assert set(channels) == {1, 2, 4, 5, 8, 9} and (channels[2], channels[4]) == (0, 7774)
        assert db.execute("SELECT id FROM invitations").fetchall() == [(6,)]
        assert not db.execute("PRAGMA foreign_key_check").fetchall()
        assert db.execute("SELECT value FROM meta WHERE key = 'erasures'").fetchall() == [(2,)]


AMBER = 1456074443980800010
A_RUNNER_UP = """
UPDATE results SET season = 1 WHERE game_id = 5;
UPDATE tallies SET period = 'season 1' WHERE period = 'season 2' AND wins > 0;
"""
"""In the dump of format 2, amber won season 1 with two wins, and has the role. This gives cleo one win in it."""


async def upgraded(tmp_path, changes):
    """The holders of season 1's crown, with their wins, and the kinds of the letters to be sent."""
    with closing(sqlite3.connect(path := restored(tmp_path, "format-2.sql"))) as db:
        db.executescript(A_RUNNER_UP + changes)
    files.prepare(path)
    async with Database.open(path) as db:
        crown = (await honours.crowns(db, await db.number("SELECT id FROM guilds")))[1]
        letters = [kind for (kind,) in await db.run("SELECT kind FROM outbox")]
    return [(each.player.name, each.tally.wins) for each in crown], letters


async def test_an_upgrade_moves_an_excluded_champions_crown_and_passes_the_role(tmp_path):
    assert await upgraded(tmp_path, f"INSERT INTO exclusions SELECT id, {AMBER} FROM guilds") == (
        [("cleo", 1)],
        ["PassRole"],
    )


async def test_an_upgrade_leaves_a_deleted_champions_crown_to_a_former_player(tmp_path):
    deletion = f"""
        DELETE FROM crowns; DELETE FROM tallies WHERE user_id = {AMBER};
        UPDATE results SET user_id = NULL WHERE user_id = {AMBER};
        UPDATE seats SET user_id = NULL, name = '' WHERE user_id = {AMBER} AND game_id < 3;
    """

    assert await upgraded(tmp_path, deletion) == ([("", 2)], [])


async def test_an_upgrade_keeps_a_badge_that_one_game_earned(tmp_path):
    with closing(sqlite3.connect(path := restored(tmp_path, "format-2.sql"))) as db, db:
        db.execute("INSERT INTO badges (user_id, badge, game_id) VALUES (?, 'ace-thief', 1)", (AMBER,))
    files.prepare(path)

    async with Database.open(path) as db:
        assert Badge.ACE_THIEF in (await honours.deeds(db, AMBER)).badges
