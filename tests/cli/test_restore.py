"""A restore puts data back, and undoes nothing else that has happened since the backup."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.sqlite import files, logbook
from bot.store.sqlite.logkeeper import DELETIONS_SECONDS, Logkeeper
from tests.play.club import game_id, refusal, words
from tests.play.test_deletion import delete
from tests.play.test_personal_data import columns_with
from tests.play.test_seasons import podiums
from tests.store.test_released_formats import restored

LIVE = (
    "SELECT id FROM games WHERE state = 'live' UNION SELECT id FROM tournaments WHERE state = 'live'"
    " UNION SELECT id FROM invitations WHERE open"
)


async def put_back(home, how, backup="backups/copy.db"):
    if how == "damaged":
        home.database.write_bytes(b"not a database " * 600)
    elif how == "disk lost":
        for file in home.folder.glob("war.db*"):
            shutil.rmtree(file) if file.is_dir() else file.unlink()
    elif how != "replaced":
        home.lose_database()
    if how == "by hand":
        shutil.copy(backup, home.database)
    else:
        await home.warbot("restore", backup)


@pytest.mark.parametrize("how", ["replaced", "lost", "damaged", "disk lost", "by hand"])
async def test_no_deletion_ending_or_id_is_undone(home, how):
    home.backups.mkdir()
    async with home.running() as club:
        side = club.guild.create_text_channel("side")
        await club.beat(club.amber, club.basil)
        await club.start(club.amber, club.dex, channel=side)
        await club.start(club.amber, club.basil)
        going_on, finished = game_id(club.board(side)), game_id(club.board())
        await home.warbot("backup", "backups/copy.db")
        await club.forfeit(club.basil)
        await club.beat(club.amber, club.cleo)
        await delete(club, club.basil)
        await Logkeeper(club.db).write_spare(home.place)
    # The bot may use ids in the seconds after it last wrote its logbook.
    [(last,)] = home.query("UPDATE meta SET value = value + 5 WHERE key = 'last_id' RETURNING value")

    await put_back(home, how)

    async with home.running() as club:
        assert not await columns_with(club, club.basil.id, "basil")
        assert "amber · 1 win" in await club.leaderboard()
        assert home.query(LIVE) == [(int(going_on),)]
        assert "stopped" in refusal(await club.say(club.amber, "war replay", game=finished))
        new = int(game_id(await club.beat(club.cleo, club.dex)))
        assert new == last + 1 if how == "replaced" else new > last


async def test_somebody_who_came_back_keeps_what_they_did_since_until_they_delete_again(home):
    async with home.running() as club:
        await club.beat(club.basil, club.amber)
        await delete(club, club.basil)
        await club.beat(club.basil, club.cleo)
        await home.warbot("backup", "copy.db")
    await home.warbot("restore", "copy.db")
    async with home.running() as club:
        assert "basil · 1 win · 1 game" in await club.leaderboard()
        await delete(club, club.basil)

    assert "Deletions applied again: 1." in await home.warbot("restore", "copy.db")

    assert ("basil",) not in home.query("SELECT username FROM users")


async def test_a_deletion_is_in_the_logbook_as_soon_as_it_is_confirmed(home):
    async with home.running() as club:
        await delete(club, club.basil)

        assert logbook.read(logbook.beside(home.database)).deletions
        assert str(club.basil.id) not in logbook.beside(home.database).read_text()


async def test_gatherings_that_have_moved_on_do_not_resume_and_the_rest_lose_the_deleted(home):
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
        [(sign_up,)] = home.query(f"SELECT id FROM invitations WHERE channel_id = {night.id}")

        await club.click(club.dex, "Accept", duel)
        thread = cup.threads[0]
        await club.forfeit(next(each for each in entrants if each.name in words(club.board(thread))), thread)
        await delete(club, club.basil)

    await home.warbot("restore", "copy.db")

    assert home.query(LIVE) == [(sign_up,)]
    assert home.query("SELECT name FROM guests") == [("cleo",)]


async def test_a_letter_is_sent_after_a_restore_only_if_it_was_not_sent_before(home):
    async with home.running() as club:
        with club.failing_posts():
            await club.amber.click((await club.say(club.amber, "war-admin season")).response, label="Confirm")
            await home.warbot("backup", "copy.db")
    await home.warbot("restore", "copy.db")
    assert home.query("SELECT kind FROM outbox") == [("SeasonOver",)]
    home.query("UPDATE outbox SET delay = 5")
    async with home.running() as club:
        await club.wait(15)
        assert len(podiums(club.channel)) == 1

    await home.warbot("restore", "copy.db")

    assert not home.query("SELECT kind FROM outbox")


async def test_a_deletion_is_listed_for_thirty_days_and_while_an_earlier_copy_is_there(home):
    async with home.running() as club:
        await club.beat(club.amber, club.basil)
        await home.warbot("backup", "backups/")
        await delete(club, club.basil)
        await home.warbot("backup", "backups/")
        older, later = sorted(home.backups.iterdir(), key=lambda file: file.stat().st_mtime)
        keeper, now = Logkeeper(club.db), club.env.now().timestamp()

        async def is_listed(after):
            await keeper.forget_deletions(home.place, lambda: now + after)
            await keeper.write()
            return bool(logbook.read(logbook.beside(home.database)).deletions or home.query("SELECT 1 FROM deletions"))

        assert await is_listed(DELETIONS_SECONDS + 60)
        older.rename("elsewhere.db")
        assert await is_listed(DELETIONS_SECONDS - 60)
        assert not await is_listed(DELETIONS_SECONDS + 60)

    assert "would bring back people" in await home.warbot("restore", "elsewhere.db", status=1)
    assert not list(home.folder.glob("war.db.[ri]*"))
    await home.warbot("restore", later)
    await home.warbot("restore", "elsewhere.db", "--force")


@pytest.mark.parametrize("how", ["replaced", "by hand"])
async def test_a_backup_of_release_1_1_catches_up_too(home, how):
    home.backups.mkdir()
    shutil.copy(restored(home.folder, "format-2.sql"), "backups/copy.db")
    home.query("UPDATE seats SET user_id = NULL, name = '' WHERE name = 'dex'")
    home.query("UPDATE games SET state = 'finished' WHERE id = 9")
    home.query("UPDATE meta SET value = 20 WHERE key = 'last_id'")
    await home.start()

    await put_back(home, how)
    await home.start()

    assert ("dex",) not in home.query("SELECT username FROM users") and (9,) not in home.query(LIVE)
    assert (8,) in home.query(LIVE) and home.query("SELECT value >= 20 FROM meta WHERE key = 'last_id'") == [(1,)]


async def test_with_nothing_but_the_backup_ids_skip_ahead_by_its_age(home):
    shutil.move(restored(home.folder, "format-2.sql"), "copy.db")

    await home.warbot("restore", "copy.db")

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
