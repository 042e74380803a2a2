"""A weekly game night."""

import re
from dataclasses import fields, replace
from datetime import UTC, datetime

import discord

from bot.demo.backstage import click_late
from bot.model.gathering.series import Series
from bot.store import catching_up
from tests.play.club import buttons, game_id, refusal, title, words
from tests.play.test_privacy import press

DAY = 86_400


async def begin(club, starts="Friday 20:00 Berlin", **options):
    await club.say(club.amber, "war-admin settings", threads="never", pictures=False)
    options = {"repeat": "weekly", "rounds": 1} | options
    return await club.say(club.amber, "war tournament", starts=starts, **options)


def sign_ups(club):
    return [each for each in club.channel.history() if not each.flags.ephemeral and "Leave" in buttons(each)]


def starts_at(club):
    [sign_up] = sign_ups(club)
    return int(re.search(r"<t:(\d+):F>", words(sign_up))[1])


def utc(at):
    return f"{datetime.fromtimestamp(at, UTC):%m-%d %H:%M}"


async def until_check_in(club):
    await club.restart(away=starts_at(club) - 605 - club.env.now().timestamp())
    await club.wait(15)


async def hold_night(club, *players):
    """Returns the champion's post, if they were enough."""
    await until_check_in(club)
    for player in players:
        await club.click(player, "Check in")
    await club.wait(605)
    while len(players) > 2 and not sign_ups(club):
        await club.show_up()
        await club.wait(21)
    return club.find("champion") if len(players) > 2 else None


async def stop(club, label):
    question = (await club.amber.click(sign_ups(club)[0], label="Cancel")).response
    asked = words(question)
    [notice] = (await club.amber.click(question, label=label)).followups
    await club.wait(6)
    return asked, words(notice)


async def test_ten_nights_keep_their_local_hour_through_both_changes_of_the_clocks_and_an_outage(club):
    await club.restart(away=datetime(2026, 3, 14, tzinfo=UTC).timestamp() - club.env.now().timestamp())
    await begin(club, "Sunday 2:30 Berlin")
    held, fingerprints = [], set()
    for week in range(10):
        if week == 5:
            before = len(club.channel.history())
            await club.restart(away=datetime(2026, 10, 7, tzinfo=UTC).timestamp() - club.env.now().timestamp())
            await club.wait(6)
            assert club.channel.history()[before:] == sign_ups(club) and "offline" in words(club.find("called off"))
        if week == 7:
            club.env.backend.delete_message(club.channel.id, (at := starts_at(club)) and sign_ups(club)[0].id)
            await club.restart()
            assert starts_at(club) == at
        held.append(utc(starts_at(club)))
        fingerprints.add(sign_ups(club)[0].embeds[0].footer.text)
        await hold_night(club, *club.players[: 1 if week % 3 else 3])

    # Half past two does not exist on 29 March, and comes twice on 25 October.
    assert held[:5] == ["03-15 01:30", "03-22 01:30", "03-29 01:30", "04-05 00:30", "04-12 00:30"]
    assert held[5:] == ["10-11 00:30", "10-18 00:30", "10-25 00:30", "11-01 01:30", "11-08 01:30"]
    assert len(fingerprints) == 10 and "most cards after 1 round" in words(sign_ups(club)[0])


async def test_the_champions_post_names_the_next_night_and_its_sign_up_names_the_holder(club):
    await begin(club)
    post = await hold_night(club, *club.players[:3])
    [champion] = (each for each in club.players if each.name in title(post))
    assert f"<t:{starts_at(club)}:F>" in words(post) and post.id < sign_ups(club)[0].id

    for _ in range(2):
        assert "on the list" in (await club.dex.click(post, label="Join the next night")).response.content

    assert f"The holder: {champion.name}" in words(sign_ups(club)[0]) and "Entrants: 1" in words(sign_ups(club)[0])
    assert f"<t:{starts_at(club)}:F>" in words((await club.say(club.amber, "war-admin settings")).response)
    await press(club, champion, "Delete my data", "Confirm")
    assert "holder" not in words((await club.say(club.dex, "war bracket")).response)


async def test_it_outlives_its_founders_deletion_and_only_a_moderator_runs_it(club):
    await begin(club)
    await press(club, club.amber, "Delete my data", "Confirm")

    assert "Entrants: 0" in words(sign_ups(club)[0]) and title(sign_ups(club)[0]) == "🏆 Weekly game night"
    for label in ("Start", "Cancel"):
        assert "Manage Server" in refusal(await club.click(club.basil, label))


async def test_three_empty_nights_in_a_row_stop_it_and_that_is_said_once(club):
    await begin(club)
    for _ in range(3):
        await hold_night(club, club.basil)
    await club.restart(away=8 * DAY)
    await club.wait(70)

    assert not sign_ups(club) and sum("has stopped" in words(each) for each in club.channel.history()) == 1
    assert title((await begin(club)).response) == "🏆 Weekly game night"


async def test_a_moderator_skips_one_night_or_stops_the_series(club):
    await begin(club)
    first = starts_at(club)
    for _ in range(3):
        question, notice = await stop(club, "Skip this night")
    assert starts_at(club) == first + 21 * DAY and "amber skipped" in notice and "series goes on" in question

    _, notice = await stop(club, "Stop the series")
    await club.wait(70)

    assert "for good" in notice and not sign_ups(club)


async def test_a_late_skip_skips_no_second_night(club):
    await begin(club)
    late = (await club.click(club.amber, "Cancel")).response
    await stop(club, "Skip this night")
    second = starts_at(club)

    assert "out of date" in refusal(await club.amber.click(late, label="Skip this night"))
    assert starts_at(club) == second


async def test_while_a_night_is_played_the_bracket_names_the_next_and_a_restore_does_not_end_the_series(club):
    await begin(club)
    following = starts_at(club) + 7 * DAY
    await until_check_in(club)
    for player in club.players:
        await club.click(player, "Check in")
    await club.wait(600)
    assert f"<t:{following}:F>" in (await club.say(club.dex, "war bracket")).followups[0].content

    async with club.db.transaction() as tx:
        await catching_up.stop_play(tx)
    await club.restart()

    assert starts_at(club) == following


async def test_it_ends_with_its_channel(club):
    await begin(club)

    club.env.backend.delete_channel(club.channel.id)
    await club.wait(70)

    assert not await club.db.run("SELECT 1 FROM series UNION SELECT 1 FROM invitations WHERE open")


async def test_a_servers_zone_makes_a_time_enough(club):
    assert "add a city" in refusal(await begin(club, "20:00"))
    assert "more than one" in refusal(await club.say(club.amber, "war-admin settings", zone="CST"))

    assert "America/New_York" in words((await club.say(club.amber, "war-admin settings", zone="new york")).response)
    assert "a day, a time" in refusal(await begin(club, "20h"))
    await begin(club, "every Friday 20:00")

    assert utc(starts_at(club)) == "01-03 01:00"


async def test_refusals_say_what_is_missing(club):
    assert "Manage Server" in refusal(
        await club.say(club.basil, "war tournament", starts="fri 8pm UTC", repeat="weekly")
    )
    assert "`starts`" in refusal(await club.say(club.amber, "war tournament", repeat="weekly"))
    assert "and a zone" in refusal(await begin(club, "2h"))
    await begin(club)
    assert "already" in refusal(await begin(club, "Monday 20:00 UTC"))


async def test_suggestions_show_how_the_text_is_read_and_can_be_sent_as_they_are(club):
    async def suggested(typed):
        return [each["name"] for each in await club.amber.autocomplete(club.channel, "war tournament", "starts", typed)]

    [label] = await suggested("fri 8pm New York")
    assert label == "2026-01-02 20:00 America/New_York · Friday, in 2 days"
    assert "Europe/Berlin" in " ".join(await suggested("fri 8pm ber")) and "45m · in 45 minutes" in await suggested("")
    assert await suggested("fri 8pm") == ["fri 8pm · add a city or offset, such as Berlin or UTC+2"]
    await begin(club, label)
    assert utc(starts_at(club)) == "01-03 01:00"


def role_pings(club):
    posts = [each.json for each in club.env.http_requests if "'content': '<@&" in str(each.json)]
    return [post["allowed_mentions"] for post in posts]


async def test_a_role_is_mentioned_once_at_each_check_in_even_if_an_outage_opens_it_again(club):
    role = club.guild.create_role("@everyone @here", mentionable=True)
    await begin(club, ping=role)
    assert not role_pings(club)

    await until_check_in(club)
    await club.restart(away=900)
    await club.wait(1300)

    assert role_pings(club) == [{"parse": [], "users": [], "roles": [role.id]}]
    await until_check_in(club)
    assert len(role_pings(club)) == 2


async def test_nobody_can_ping_through_the_bot_a_role_that_either_could_not(club):
    role = club.guild.create_role("Staff")
    loud = club.member(
        "loud", roles=[club.guild.create_role("Loud", permissions=discord.Permissions(mention_everyone=True))]
    )
    quiet = discord.PermissionOverwrite(mention_everyone=False)
    channel = club.guild.create_text_channel("cup", overwrites={club.basil: quiet, club.bot: quiet})

    async def refused(player, ping):
        return refusal(await club.say(player, "war tournament", channel, starts="2h", ping=ping))

    assert "yourself" in await refused(club.basil, role) and "never everyone" in await refused(
        loud, club.guild.default_role
    )
    assert "I am not allowed" in await refused(loud, role)


async def test_later_nights_follow_the_servers_settings(club):
    await begin(club)
    await club.say(club.amber, "war-admin settings", language="de")

    await stop(club, "Skip this night")

    assert club.find("Spieleabend").components


async def test_a_deleted_sign_up_comes_back_within_the_hour_but_not_for_a_night_that_was_missed(club):
    await begin(club)
    first = starts_at(club)
    await club.wait(70)
    club.env.backend.delete_message(club.channel.id, sign_ups(club)[0].id)
    await club.wait(3660)
    assert starts_at(club) == first

    club.env.backend.delete_message(club.channel.id, sign_ups(club)[0].id)
    before = len(club.channel.history())
    await club.restart(away=20 * DAY)
    await club.wait(70)

    assert club.channel.history()[before:] == sign_ups(club) and starts_at(club) == first + 21 * DAY


async def test_a_voided_final_takes_the_holders_name_off_the_sign_up(club):
    await begin(club)
    await hold_night(club, *club.players[:3])

    await club.moderate("void", game=game_id(club.board()))

    assert "holder" not in words(sign_ups(club)[0])


async def test_forfeit_means_a_challenge_before_next_weeks_night(club):
    await begin(club)
    assert "Weekly game night" in words((await club.say(club.amber, "war forfeit")).response)

    await club.say(club.basil, "war challenge", opponent=club.amber)

    assert "has not begun" in refusal(await club.say(club.amber, "war forfeit"))


async def test_a_suggestion_says_what_a_text_lacks(club):
    hints = [(await club.amber.autocomplete(club.channel, "war tournament", "starts", each)) for each in ("15d", "fri")]

    assert "14 days" in hints[0][0]["name"] and "Friday 20:00" in hints[1][0]["name"]


async def test_a_founder_who_does_not_play_is_not_entered(club):
    await begin(club, playing=False)

    assert "Entrants: 0" in words(sign_ups(club)[0])


async def test_an_old_series_button_joins_no_other_series(club):
    await begin(club)
    [(first,)] = await club.db.run("SELECT id FROM invitations")
    await stop(club, "Stop the series")
    await begin(club)

    assert "has stopped" in refusal(await click_late(club.basil, sign_ups(club)[0], f"war:night:{first}"))
    [(second,)] = await club.db.run("SELECT id FROM invitations WHERE open")
    await stop(club, "Skip this night")
    joined = await click_late(club.basil, sign_ups(club)[0], f"war:night:{second}")
    assert f"<t:{starts_at(club)}:F>" in joined.response.content


def test_a_night_that_is_played_clears_the_empty_ones_and_passes_the_title_only_if_it_gave_one():
    series = Series(**dict.fromkeys(each.name for each in fields(Series)) | {"night_id": 9, "title_night": 5})

    after = [replace(series, empty_nights=2).after_play(gave_title=each) for each in (True, False)]

    assert [(each.empty_nights, each.title_night) for each in after] == [(0, 9), (0, 5)]


async def test_a_ping_needs_a_start_and_flip_leads_to_ones_soonest_sign_up(club):
    role = club.guild.create_role("Players", mentionable=True)
    assert "`starts`" in refusal(await club.say(club.amber, "war tournament", ping=role))

    announced = [await club.say(club.amber, "war tournament", starts=each) for each in ("3d", "2h", "2d")]

    assert str(announced[1].response.id) in refusal(await club.say(club.amber, "war flip"))
