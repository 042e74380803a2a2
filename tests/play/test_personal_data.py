"""Every table that holds people is found from the schema, and is known to export, deletion and a server's removal."""

import json
import re

import pytest

from bot.store.personal import HOLDINGS
from tests.play.club import game_id, words
from tests.play.test_daily import play as play_daily
from tests.play.test_privacy import DAY, press

NOT_PEOPLE = {
    "channel_id",
    "crowning_id",
    "game_id",
    "guild_id",
    "invitation_id",
    "message_id",
    "role_id",
    "letter_id",
    "shard_id",
    "tournament_id",
}
"""A column that ends in `_id` is taken to hold a person, unless it is listed here."""


async def schema(club):
    rows = await club.db.run(
        "SELECT t.name, c.name FROM sqlite_master t JOIN pragma_table_info(t.name) c WHERE t.type = 'table'"
    )
    return {table: [column for of, column in rows if of == table] for table, _ in rows}


async def columns_with(club, *traces):
    found = set()
    for table, columns in (await schema(club)).items():
        for row in await club.db.run(f"SELECT * FROM {table}"):
            found |= {(table, column) for column in columns if any(str(trace) in str(row[column]) for trace in traces)}
    return found


@pytest.fixture
async def regular(club):
    """Somebody who has done everything that leaves a trace, in a database with rows in every table."""
    regular = club.member("regular_name", nick="Regular Nick")
    await club.say(leaver := club.member("leaver"), "war daily")
    await press(club, leaver, "Delete my data", "Confirm")
    await club.edit_role(role := club.guild.create_role("Champion"), position=0)
    await club.say(club.amber, "war-admin settings", role=role)
    await club.start(club.amber, club.basil)
    await club.predict(regular, club.amber)
    await club.forfeit(club.basil)
    await club.moderate("void", game=game_id(club.board()))
    await club.beat(regular, club.basil)
    await club.say(regular, "war tournament")
    for player in (club.basil, club.cleo):
        await club.click(player, "Join")
    await club.click(regular, "Start")
    await club.moderate("end")
    await club.say(regular, "war challenge", opponent=club.dex)
    await club.say(club.cleo, "war challenge", opponent=regular, opponent2=club.dex)
    await club.click(regular, "Decline")
    await regular.click(await play_daily(club, regular), label="Share")
    await club.end_season()
    weekly = club.guild.create_text_channel("weekly")
    await club.amber.slash(weekly, "war tournament", starts="Friday 20:00 UTC", repeat="weekly")
    results = club.guild.create_text_channel("results")
    await club.say(club.amber, "war-admin settings", channel=results)
    club.env.inject_error("POST", f"/channels/{results.id}/messages", status=503, times=None)
    club.env.inject_error("DELETE", f"/guilds/{club.guild.id}/members/*", status=503, times=None)
    await club.say(club.amber, "war-admin exclude", player=regular)
    await club.wait(10)
    empty = [table for table in await schema(club) if not await club.db.one(f"SELECT 1 FROM {table}")]
    assert not empty, "have this person, or anyone, do what fills these tables"
    return regular


def declared():
    return {(held.table, column) for held in HOLDINGS for column in held.id_columns}


async def test_every_column_that_is_named_like_a_person_is_declared(club):
    columns = {(table, column) for table, columns in (await schema(club)).items() for column in columns}
    named = {
        (table, column) for table, column in columns if re.search("_(id|by)$", column) and column not in NOT_PEOPLE
    }

    assert named | {("users", "id")} == declared()


async def test_a_persons_id_is_in_the_declared_columns_and_nowhere_else(club, regular):
    assert await columns_with(club, regular.id) == declared()


async def test_the_download_has_a_section_for_every_table_that_holds_them(club, regular):
    [file] = (await press(club, regular, "Download my data")).response.attachments
    data = json.loads(await file.read())

    holding = {table for table, _ in await columns_with(club, regular.id, "egular")}
    assert {held.table for held in HOLDINGS if data[held.section]} == holding


async def test_deletion_leaves_no_trace_in_any_table(club, regular):
    await press(club, regular, "Delete my data", "Confirm")

    club.env.backend.faults.clear()
    await club.wait(70)
    assert await columns_with(club, regular.id, "egular") == set()


async def test_a_servers_removal_leaves_no_trace_of_it_or_its_people(club, regular):
    club.env.backend.remove_guild(club.guild.id)
    await club.wait(1000)
    await club.restart(away=30 * DAY)

    assert await columns_with(club, club.guild.id, club.channel.id, regular.id, "egular") == {
        ("daily_tries", "user_id")
    }


async def test_closed_invitations_and_unaccepted_challenges_are_kept_for_two_hours_at_most(club):
    await club.say(club.amber, "war challenge", opponent=club.basil)
    await club.click(club.basil, "Decline")
    await club.restart(away=3000)
    assert await columns_with(club, club.basil.id)

    await club.wait(3600)

    assert await columns_with(club, club.basil.id, "basil") == set()


async def test_a_servers_removal_keeps_a_persons_privacy_choices(club):
    await club.beat(club.amber, club.basil)
    await press(club, club.basil, "Refuse challenges")
    club.env.backend.remove_guild(club.guild.id)
    await club.wait(1)
    await club.restart(away=30 * DAY)

    assert [row["username"] for row in await club.db.run("SELECT username FROM users")] == ["basil"]


async def test_deleting_while_hosting_an_invitation_writes_the_name_nowhere(club):
    table = (await club.say(club.cleo, "war open")).response

    await press(club, club.cleo, "Delete my data", "Confirm")

    assert "a former player's invitation was called off" in words(table)
