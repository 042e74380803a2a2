"""What is in the bytes of the database's files."""

import random
import shutil
import sqlite3
from contextlib import closing

from bot.store.sqlite import files
from tests.play.test_privacy import press


def is_on_disk(club, player):
    on_disk = club.on_disk()
    return player.name.encode() in on_disk or player.id.to_bytes(8) in on_disk or str(player.id).encode() in on_disk


async def forty_people_in_a_used_database(club):
    """Pages that have been split and refilled keep copies of their rows in the space that they no longer use."""
    people, chance = [club.member(f"person{number:02}x") for number in range(40)], random.Random(1)
    async with club.db.transaction() as tx:
        for _ in range(4000):
            person = chance.choice(people)
            await tx.insert(
                "members", [(chance.randrange(60), person.id, person.name * chance.randint(1, 3))], "REPLACE"
            )
    return people


async def test_within_the_hour_nobody_who_deleted_their_data_is_in_the_files(club):
    people = await forty_people_in_a_used_database(club)
    for person in people[:20]:
        await press(club, person, "Delete my data", "Confirm")
        await club.wait(5)

    await club.wait(1250)

    assert [is_on_disk(club, person) for person in people] == [False] * 20 + [True] * 20


async def test_or_by_the_next_start(club):
    first, second, *_ = await forty_people_in_a_used_database(club)
    for person in (first, second):
        await press(club, person, "Delete my data", "Confirm")
        await club.wait(5)

    await club.restart()

    assert not is_on_disk(club, second)


async def test_a_deletion_during_a_backup_is_scrubbed_when_the_backup_ends(club):
    await club.beat(leaver := club.member("leaver"), club.basil)
    with closing(files.read_only(club.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM users").fetchall()
        await press(club, leaver, "Delete my data", "Confirm")
        await club.wait(30)
        assert is_on_disk(club, leaver)

    await club.wait(10)

    assert not is_on_disk(club, leaver)


async def test_within_seconds_the_file_has_a_result_without_its_log(club):
    await club.wait(12)
    await club.beat(club.amber, club.basil)

    with closing(sqlite3.connect(shutil.copy(club.path, club.path.with_name("alone.db")))) as alone:
        assert alone.execute("SELECT count(*) FROM results").fetchall() == [(2,)]
