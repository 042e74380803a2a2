"""A restore puts data back, and undoes nothing else that has happened since the backup."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import engine
from bot.store.deletion import user_hash
from bot.store.sqlite import files, logbook
from bot.store.sqlite.logkeeper import LISTED_SECONDS, Logkeeper
from tests.play.club import game_id, refusal, words
from tests.play.test_deletion import delete
from tests.play.test_personal_data import columns_with
from tests.play.test_privacy import press
from tests.play.test_seasons import holders
from tests.store.test_released_formats import restored

LIVE_GAMES = "SELECT id FROM games WHERE state = 'live'"
LIVE = (
    "SELECT id FROM games WHERE state = 'live' UNION SELECT id FROM tournaments WHERE state = 'live'"
    " UNION SELECT id FROM invitations WHERE open"
)


async def put_back(home, how, backup="backups/copy.db"):
    if how == "damaged":
        home.database.write_bytes(b"not a database " * 600)
    elif how == "disk lost":
        home.lose_disk()
    elif how != "replaced":
        home.lose_database()
    if how == "by hand":
        shutil.copy(backup, home.database)
    else:
        await home.warbot("restore", backup)


@pytest.mark.parametrize("how", ["replaced", "lost", "damaged", "disk lost", "by hand"])
async def test_no_deletion_choice_ending_or_id_is_undone(home, how):
    async with home.running() as club:
        await home.back_up(0)
        await club.beat(club.amber, club.basil)
        await club.start(club.amber, club.basil)
        finished = game_id(club.board())
        await home.warbot("backup", "backups/copy.db")
        await club.forfeit(club.basil)
        await delete(club, club.basil)
        await press(club, club.amber, "Hide from global board")
        # The backup knows nothing of dex.
        await press(club, club.dex, "Refuse challenges")
    # The bot may use ids in the seconds after it last wrote its logbook.
    [(last,)] = home.query("UPDATE meta SET value = value + 5 WHERE key = 'last_id' RETURNING value")

    await put_back(home, how)

    async with home.running() as club:
        assert not await columns_with(club, club.basil.id, "basil")
        assert "amber · 1 win" in await club.leaderboard()
        assert "amber" not in await club.leaderboard(scope="global")
        assert "dex" in refusal(await club.say(club.cleo, "war challenge", opponent=club.dex))
        assert "stopped" in words((await club.say(club.amber, "war replay", game=finished)).response)
        assert not home.query(LIVE) and int(game_id(await club.beat(club.cleo, club.amber))) > last


async def test_games_go_on_after_a_restore_if_nothing_has_ended_since_the_backup(home):
    async with home.running() as club:
        await club.start()
        await home.warbot("backup", "copy.db")
        await club.start(club.cleo, club.dex, channel=club.guild.create_text_channel("side"))

    await home.warbot("restore", "copy.db")
    await home.start()

    assert home.query(LIVE) == [(1,)]


@pytest.mark.parametrize(("while_running", "live"), [(False, [(1,)]), (True, [])])
async def test_with_only_a_backup_games_go_on_unless_the_bot_ran_on_after_it(home, while_running, live):
    async with home.running() as club:
        await club.start()
    home.query(f"UPDATE heartbeats SET connected = {while_running}")
    await home.warbot("backup", "copy.db")
    home.lose_disk()

    await home.warbot("restore", "copy.db")
    await home.start()

    assert home.query(LIVE) == live


def contents(home):
    with closing(sqlite3.connect(home.database)) as db:
        return list(db.iterdump())


@pytest.mark.parametrize("mistake", ["an old backup", "a copy's backup", "another database"])
async def test_restoring_the_replaced_database_at_once_puts_everything_back(home, mistake):
    other = home.elsewhere("other")
    async with home.running() as club:
        await club.start(club.cleo, club.dex)
        await home.warbot("backup", "mistake.db")
        await club.forfeit(club.dex)
        await club.start()
        await club.say(club.cleo, "war open")
    if mistake != "an old backup":
        if mistake == "a copy's backup":
            shutil.copy(home.database, other.database)
        async with other.running() as club:
            await delete(club, club.dex)
        await other.warbot("backup", "mistake.db", "--force")
    home.query("UPDATE heartbeats SET connected = 0")
    before = contents(home)

    await home.warbot("restore", "mistake.db")
    await home.warbot("restore", "war.db.replaced-1")
    await home.start()

    assert contents(home) == before and len(home.query(LIVE)) == 2


async def test_a_game_that_a_restore_has_stopped_does_not_resume_once_the_bot_has_run(home):
    async with home.running() as club:
        await club.start()
        await home.warbot("backup", "copy.db")
        await club.beat(club.cleo, club.dex, club.guild.create_text_channel("side"))
    await home.warbot("restore", "copy.db")
    await home.start()

    await home.warbot("restore", "war.db.replaced-1")
    await home.start()

    assert not home.query(LIVE)


@pytest.mark.parametrize("how", ["replaced", "disk lost"])
async def test_what_a_copy_does_is_not_applied_to_the_original(home, how):
    copy = home.elsewhere("copy")
    async with home.running() as club:
        await club.start()
    home.query("UPDATE heartbeats SET connected = 0")
    await home.back_up(0)
    [own] = home.place.backups()
    shutil.copy(own, copy.database)
    async with copy.running() as club:
        await club.restart()
        await club.forfeit(club.basil)
        await delete(club, club.basil)
        await copy.back_up(0)

    await put_back(home, how, own)
    await home.start()

    assert home.query(LIVE) == [(1,)] and ("basil",) in home.query("SELECT username FROM users")
    assert not copy.query(LIVE)


@pytest.mark.parametrize("trouble", ["moved, and then lost", "on a disk that is then unplugged"])
async def test_a_spare_logbook_is_found_wherever_it_was_written(home, trouble):
    new = home.elsewhere("new")
    await home.start()
    home.query("INSERT INTO users (id, username) VALUES (1, 'leaver')")
    await home.back_up(0)
    [backup], last = home.place.backups(), home.elsewhere("second") if "moved" in trouble else home
    home.database.rename(last.database)
    await last.start()
    await last.back_up(0)
    last.query(f"INSERT INTO deletions VALUES ({user_hash(1)}, 1)")
    async with last.running():
        pass
    last.lose_disk()

    if "moved" in trouble:
        await new.warbot("restore", backup)
    else:
        await new.warbot("restore", home.backups.rename("stick") / backup.name)
        shutil.rmtree("stick")
    await new.start()

    assert not new.query("SELECT 1 FROM users")


async def test_another_database_in_this_ones_place_uses_none_of_its_numbers(home):
    other = home.elsewhere("other")
    for each in (home, other):
        await each.start()
    home.query("UPDATE meta SET value = 50000 WHERE key = 'last_id'")
    await home.start()

    await home.warbot("restore", other.database)
    await home.start()

    assert logbook.of_database(home.database).last_id >= 50_000


async def test_somebody_who_came_back_keeps_what_they_did_since_until_they_delete_again(home, caplog):
    async with home.running() as club:
        await club.beat(club.basil, club.amber)
        await delete(club, club.basil)
        await club.beat(club.basil, club.cleo)
        await home.warbot("backup", "copy.db")
    await home.warbot("restore", "copy.db")
    async with home.running() as club:
        assert "basil · 1 win · 1 game" in await club.leaderboard()
        await delete(club, club.basil)

    await home.warbot("restore", "copy.db")
    await home.start()

    assert "Deletions applied again: 1." in caplog.text
    assert ("basil",) not in home.query("SELECT username FROM users")


async def test_a_choice_or_a_deletion_is_in_the_logbook_as_soon_as_it_is_confirmed(home):
    async with home.running() as club:
        await press(club, club.basil, "Refuse challenges")
        assert club.basil.id in logbook.read(logbook.beside(home.database)).choices

        await delete(club, club.basil)

        assert logbook.read(logbook.beside(home.database)).deletions
        assert str(club.basil.id) not in logbook.beside(home.database).read_text()


async def test_only_an_announced_sign_up_goes_on_with_a_new_secret_and_without_the_deleted(home):
    async with home.running() as club:
        cup, night, duel = map(club.guild.create_text_channel, ("cup", "night", "duel"))
        entrants = [club.member(f"entrant{number}") for number in range(3)]
        await club.say(club.amber, "war tournament", cup)
        for entrant in entrants:
            await club.click(entrant, "Join", cup)
        await club.click(club.amber, "Start", cup)
        await club.say(club.cleo, "war tournament", night, starts="2h")
        await club.click(club.basil, "Join", night)
        await club.say(club.cleo, "war challenge", duel, opponent=club.dex)
        await home.warbot("backup", "copy.db")
        [(sign_up, old)] = home.query(f"SELECT id, secret FROM invitations WHERE channel_id = {night.id}")

        await club.click(club.dex, "Accept", duel)
        thread = cup.threads[0]
        await club.forfeit(next(each for each in entrants if each.name in words(club.board(thread))), thread)
        await delete(club, club.basil)

    await home.warbot("restore", "copy.db")
    await home.start()

    [(secret, shown)] = home.query("SELECT secret, json_extract(body, '$.fingerprint') FROM invitations")
    assert secret != old and shown == engine.fingerprint(secret)
    assert home.query(LIVE) == home.query("SELECT id FROM posts") == [(sign_up,)]
    assert home.query("SELECT name FROM guests") == [("cleo",)]


async def test_somebody_with_nothing_stored_cannot_have_the_file_rewritten(home):
    async with home.running() as club:
        await delete(club, club.basil)
        assert not home.query("SELECT 1 FROM meta WHERE key = 'erasures'")

        await club.say(club.basil, "war open")
        await delete(club, club.basil)
        assert home.query("SELECT value FROM meta WHERE key = 'erasures'") == [(1,)]


@pytest.mark.parametrize("presses", [("Delete my data", "Confirm"), ("Refuse challenges",)])
async def test_a_deletion_or_choice_is_listed_for_thirty_days_and_while_an_earlier_copy_is_there(home, presses):
    async with home.running() as club:
        await club.beat(club.amber, club.basil)
        await home.warbot("backup", "backups/")
        await press(club, club.basil, *presses)
        await home.warbot("backup", "backups/")
        older, later = sorted(home.backups.iterdir(), key=lambda file: file.stat().st_mtime)
        keeper, now = Logkeeper(club.db), club.env.now().timestamp()

        async def is_listed(after):
            await keeper.forget(home.place, lambda: now + after)
            await keeper.write()
            both = logbook.read(logbook.beside(home.database)), logbook.of_database(home.database)
            return any(each.deletions or each.choices for each in both)

        assert await is_listed(LISTED_SECONDS + 60)
        older.rename("elsewhere.db")
        assert await is_listed(LISTED_SECONDS - 60)
        assert not await is_listed(LISTED_SECONDS + 60)

    assert "would undo some" in await home.warbot("restore", "elsewhere.db", status=1)
    assert not list(home.folder.glob("war.db.[ri]*"))
    await home.warbot("restore", later)
    await home.warbot("restore", "elsewhere.db", "--force")


def as_release_1_2_left_it(home, *deleted):
    """Its database, and a logbook in its format by which these people have since deleted their data."""
    restored(home.folder, "format-3.sql")
    [(identity,), (last_id,)] = home.query("SELECT value FROM meta WHERE key IN ('identity', 'last_id') ORDER BY key")
    ids, stages = dict(home.query("SELECT username, id FROM users")), {number: 1 for (number,) in home.query(LIVE)}
    deletions = {user_hash(ids[name]): 1_800_000_000 + order for order, name in enumerate(deleted)}
    kept = {"identity": identity, "play": [last_id, stages], "letters": [0, {}], "deletions": deletions, "forgotten": 0}
    logbook.beside(home.database).write_text(json.dumps(kept))
    return kept


@pytest.mark.parametrize("has_ended", [False, True])
async def test_a_backup_and_a_logbook_of_release_1_2_restore_together(home, has_ended):
    kept = as_release_1_2_left_it(home, *["cleo"] * has_ended)
    live = home.query(LIVE)
    if has_ended:
        kept["play"][1].popitem()
        logbook.beside(home.database).write_text(json.dumps(kept))
    home.database.rename("copy.db")

    await home.warbot("restore", "copy.db")
    await home.start()

    assert live and home.query(LIVE) == ([] if has_ended else live)
    assert (("cleo",) in home.query("SELECT username FROM users")) != has_ended


@pytest.mark.parametrize("how", ["replaced", "by hand"])
async def test_a_backup_from_before_format_3_catches_up_though_it_has_no_identity(home, how):
    home.backups.mkdir()
    shutil.copy(restored(home.folder, "format-2.sql"), "backups/copy.db")
    # An upgrade takes the identity from the oldest game, which is no longer the backup's.
    home.query("UPDATE games SET seed = seed || '1'")
    await home.start()
    [(dex,)] = home.query("SELECT id FROM users WHERE username = 'dex'")
    home.query(f"INSERT INTO deletions VALUES ({user_hash(dex)}, 1)")
    home.query("UPDATE meta SET value = 20 WHERE key = 'last_id'")
    await home.start()
    identity = logbook.of_database(home.database).identity

    await put_back(home, how)
    await home.start()

    after = logbook.of_database(home.database)
    assert ("dex",) not in home.query("SELECT username FROM users") and (9,) not in home.query(LIVE)
    assert after.last_id > 20 and after.identity == identity


@pytest.mark.parametrize("version", [2, 3])
async def test_going_back_a_release_playing_and_upgrading_again_loses_nothing(home, version):
    restored(home.folder, f"format-{version}.sql")
    home.query("PRAGMA journal_mode=WAL")
    ids = dict(home.query("SELECT username, id FROM users"))
    await home.start()
    # Under this release every game ends, dex and cleo delete their data, and amber hides.
    home.query("UPDATE games SET state = 'stopped'")
    home.query(f"INSERT INTO deletions VALUES ({user_hash(ids['dex'])}, 1e9), ({user_hash(ids['cleo'])}, 3e9)")
    home.query("UPDATE users SET hidden = 1, chosen_at = 1 WHERE username = 'amber'")
    await home.start()
    # The older release knows nothing of that. There dex plays on, cleo stays away, and amber refuses challenges.
    home.lose_database()
    shutil.copy(f"war.db.format-{version}.backup", home.database)
    home.query("PRAGMA journal_mode=WAL")
    home.query(
        f"UPDATE games SET state = 'stopped' WHERE id IN (SELECT game_id FROM seats WHERE user_id = {ids['cleo']})"
    )
    home.query("UPDATE tournaments SET state = 'stopped'")
    home.query("UPDATE users SET refuses_challenges = 1 WHERE username = 'amber'")
    live, results = home.query(LIVE_GAMES), f"SELECT game_id FROM results WHERE user_id = {ids['dex']}"
    played = home.query(results)

    for _ in range(2):
        await home.start()

    assert live and home.query(LIVE_GAMES) == live and played and home.query(results) == played
    assert ("cleo",) not in home.query("SELECT username FROM users")
    assert home.query("SELECT hidden, refuses_challenges FROM users WHERE username = 'amber'") == [(1, 1)]


async def test_with_nothing_but_the_backup_ids_skip_ahead_by_its_age(home):
    shutil.move(restored(home.folder, "format-2.sql"), "copy.db")

    await home.warbot("restore", "copy.db")
    await home.start()

    assert home.query("SELECT value > 100000 FROM meta WHERE key = 'last_id'") == [(1,)]


@pytest.mark.parametrize("is_lost", [False, True])
async def test_the_database_keeps_its_place_and_mode_and_no_copy_is_more_open(home, is_lost):
    (volume := home.folder / "volume").mkdir()
    restored(volume, "format-2.sql").chmod(0o640)
    home.database.symlink_to(volume / "war.db")
    await home.start()
    await home.warbot("backup", "backups/")
    [backup] = home.backups.iterdir()
    if is_lost:
        (volume / "war.db").unlink()

    await home.warbot("restore", backup)

    assert home.database.is_symlink() and files.inspect(volume / "war.db")
    made = [file for file in (backup, *volume.iterdir()) if file.is_file() and file.stat().st_size]
    assert len(made) >= 4 and {file.stat().st_mode & 0o777 for file in made} == {0o640}


async def test_the_log_of_a_crash_is_not_applied_to_a_backup_copied_in_by_hand(home):
    await home.start()
    home.query("INSERT INTO guilds (id) VALUES (1)")
    await home.warbot("backup", "copy.db")
    with closing(sqlite3.connect(home.database, isolation_level=None)) as running:
        running.execute("INSERT INTO guilds (id) VALUES (2)")
        log = Path("war.db-wal").read_bytes()
    shutil.copy("copy.db", home.database)
    Path("war.db-wal").write_bytes(log)

    await home.start()

    assert home.query("SELECT id FROM guilds") == [(1,)]


async def test_a_role_that_was_waiting_to_be_passed_in_the_backup_is_still_waiting(home):
    async with home.running() as club:
        await home.back_up(0)
        await club.edit_role(role := club.guild.create_role("Champion"), position=0)
        await club.say(club.amber, "war-admin settings", role=role)
        await club.beat(club.basil, club.amber)
        club.env.inject_error("PUT", f"/guilds/{club.guild.id}/members/*", status=503, times=None)
        await club.amber.click((await club.say(club.amber, "war-admin season")).response, label="Confirm")
        await home.warbot("backup", "backups/copy.db")
        await club.beat(club.cleo, club.dex)
        assert not await holders(club, role)

    await put_back(home, "replaced")

    await home.start()
    assert ("PassRole",) in home.query("SELECT kind FROM outbox")
