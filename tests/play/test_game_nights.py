"""Tournaments that are announced ahead, and run with nobody in charge."""

import re

import pytest

from tests.play.club import buttons, is_final, refusal, title, words
from tests.play.test_privacy import DAY, press
from tests.play.test_tournaments import boards, crowned


async def announce(club, starts, *entrants, host=None, **options):
    sign_up = (
        await club.say(host or club.amber, "war tournament", **options | ({"starts": starts} if starts else {}))
    ).response
    for entrant in entrants:
        await entrant.click(sign_up, label="Join")
    return sign_up


def calls(club):
    """How many people each of the bot's own calls to check in has pinged."""
    posts = [r.json for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    return [len(post["allowed_mentions"]["users"]) for post in posts if "war:check-in" in str(post)]


async def test_a_night_of_64_announced_three_days_ahead(club):
    await club.say(club.amber, "war-admin settings", pictures=False)
    people = [club.member(f"entrant{n}") for n in range(66)]
    signed_up, (late, turned_away) = people[:64], people[64:]
    starts_at = int(club.env.now().timestamp()) + 3 * DAY
    sign_up = await announce(club, "3d", *signed_up, playing=False, rounds=2, final="blitz")
    assert f"<t:{starts_at}:F>" in words(sign_up) and "Entrants: 64" in words(sign_up)
    assert "missed the last seat" in refusal(await turned_away.click(sign_up, label="Join"))

    await club.restart(away=3 * DAY - 700)
    assert calls(club) == []
    await club.wait(105)
    assert calls(club) == [64] and not buttons(sign_up)
    await club.forfeit(signed_up[0])
    no_shows, here = signed_up[1:4], [*signed_up[4:], late]
    check_in = club.last()
    for entrant in here:
        await entrant.click(check_in, label="Check in")
    await club.restart(away=30)
    assert club.last().content == " ".join(entrant.mention for entrant in no_shows)

    # Discord gives ten threads, and then no more.
    club.limit_threads(10)
    await club.wait(600)
    assert "A knockout of 61" in words(club.find("Tournament")) and club.find("Tournament").id != check_in.id
    leaver = next(entrant for entrant in here if not any(f"{entrant.name} " in words(board) for board in boards(club)))
    await club.forfeit(leaver)
    for tick in range(100):
        await club.wait(64)
        if "champion" in title(club.last()):
            break
        if tick % 5 == 0:
            await club.restart(away=500)
    await club.wait(40)

    matches = boards(club)
    played = {name for match in matches for name in re.findall(r"^[🔵🔶] (\w+)", words(match), re.MULTILINE)}
    assert len(matches) == 59 and all(map(is_final, matches))
    assert played == {entrant.name for entrant in here} - {leaver.name}
    assert matches[-1].channel.id == club.channel.id and "wins the final" in words(matches[-1])
    assert [club.is_archived(thread) for thread in club.channel.threads] == [True] * 10
    assert calls(club) == [64]


@pytest.mark.parametrize(("typed", "seconds"), [("45m", 2700), ("2H", 7200), ("1d 12h", 129_600), ("14d", 14 * DAY)])
async def test_a_start_is_a_delay_or_a_timestamp(club, typed, seconds):
    starts_at = int(club.env.now().timestamp()) + seconds

    for starts in (typed, f"<t:{starts_at}:R>"):
        assert f"<t:{starts_at}:F>" in words(await announce(club, starts))


async def test_a_start_that_cannot_be_is_refused(club):
    for typed, why in {
        "someday": "cannot read",
        "friday": "no time of day",
        "45": "add its unit",
        "20:00": "time zone",
        "0m": "a minute",
        "15d": "14 days",
        "<t:5>": "a minute",
    }.items():
        assert why in refusal(await club.say(club.amber, "war tournament", starts=typed))


async def test_with_too_few_checked_in_it_is_called_off_with_the_reason(club):
    await announce(club, "20m", club.basil, club.cleo)
    await club.wait(605)
    await club.click(club.basil, "Check in")

    await club.wait(600)

    assert words(club.last()).endswith("amber's tournament needed 3 players. Checked in: 1.")


async def test_one_that_is_minutes_away_takes_joining_as_checking_in_and_seeds_from_the_last(club):
    sign_up = await announce(club, "1m")
    check_ins = []
    for player in (club.basil, club.cleo, club.basil):
        await player.click(sign_up, label="Check in")
        check_ins.append(max(club.env.backend.interactions))
    await club.wait(55)
    assert "Checked in: 3 of 3" in words(sign_up)

    await club.wait(6)

    assert title(sign_up) == "🏆 Tournament" and calls(club) == []
    boards_channel = (*club.channel.threads, club.channel)[0]
    # Basil's second click changed nothing, so it cannot be used to try for another draw.
    assert (
        int(re.search(r"ID (\d+)", words((await club.say(club.basil, "war help", boards_channel)).response))[1])
        == check_ins[1]
    )


@pytest.mark.parametrize("down_from", [0, 1190], ids=["before check-in", "seconds before the start"])
async def test_one_that_fell_due_in_an_outage_calls_its_people_and_gives_them_ten_minutes(club, down_from):
    await announce(club, "20m", club.basil, club.cleo, club.dex)
    await club.wait(down_from)
    if down_from:
        await club.click(club.dex, "Check in")

    await club.restart(away=DAY)
    await club.wait(580)

    assert calls(club) == [4] * (2 if down_from else 1)
    for player in (club.basil, club.cleo, club.amber):
        await club.click(player, "Check in")
    await club.wait(40)
    assert f"A knockout of {4 if down_from else 3}" in words(club.find("Tournament"))


async def test_a_deleted_announcement_is_posted_again_for_check_in(club):
    sign_up = await announce(club, "20m", club.basil)
    club.env.backend.delete_message(club.channel.id, sign_up.id)

    await club.wait(620)

    assert "Check in" in buttons(club.last()) and club.basil.mention in club.last().content


async def test_several_can_be_announced_and_one_waits_for_the_one_before(club):
    first, second = [await announce(club, starts, rounds=1) for starts in ("1m", "2m")]
    for sign_up in (first, second):
        for player in (club.basil, club.cleo):
            await player.click(sign_up, label="Check in")

    await club.wait(125)

    assert "as soon as this channel's other tournament is over" in words(second)
    assert await crowned(club, first) and await crowned(club, second)


async def test_one_person_announces_five_at_most(club):
    for _ in range(5):
        await announce(club, "3d")
        await club.wait(30)

    assert "5 tournaments announced" in refusal(await club.say(club.amber, "war tournament", starts="3d"))


async def test_a_host_need_not_play_and_a_moderator_can_start_or_cancel(club):
    others = [club.member(name) for name in ("eve", "finn")]
    sign_up = await announce(club, None, club.cleo, *others, host=club.basil, playing=False)
    later = await announce(club, "1d", host=club.basil)
    assert "Only the host" in refusal(await club.cleo.click(sign_up, label="Start"))

    await club.amber.click(sign_up, label="Start")
    await club.dex.click(later, label="Join")
    assert "Only the host" in refusal(await club.dex.click(later, label="Cancel"))
    question = (await club.amber.click(later, label="Cancel")).response
    [notice] = (await club.amber.click(question, label="Confirm")).followups
    await club.wait(5)

    assert "A knockout of 3" in words(sign_up) and "amber stopped this: basil's tournament sign-up" in words(notice)
    assert club.find("Tournament called off").content == f"{club.basil.mention} {club.dex.mention}"


async def test_a_moderator_is_not_said_to_have_stopped_what_its_host_cancelled_first(club):
    sign_up = await announce(club, "1d", host=club.basil)
    hosts, moderators = [(await each.click(sign_up, label="Cancel")).response for each in (club.basil, club.amber)]

    await club.basil.click(hosts, label="Confirm")

    assert not (await club.amber.click(moderators, label="Confirm")).followups


async def test_starting_one_early_takes_a_confirm(club):
    sign_up = await announce(club, "3d", club.basil, club.cleo)

    question = (await club.amber.click(sign_up, label="Start")).response
    assert question.ephemeral and not boards(club)
    await club.amber.click(question, label="Confirm")
    await club.wait(5)

    assert "A knockout of 3" in words(club.last()) and boards(club)


async def test_the_host_of_an_announced_one_can_step_out_and_back_and_an_entrant_can_be_forgotten(club):
    sign_up = await announce(club, "1d", club.basil, club.cleo)

    await club.amber.click(sign_up, label="Leave")
    await press(club, club.cleo, "Delete my data", "Confirm")
    assert "Entrants: 1 (3 to 64)\nbasil\n" in words(sign_up)
    await club.amber.click(sign_up, label="Join")

    assert "\namber, basil\n" in words(sign_up)
    assert f"2 entered · [join]({sign_up.message.jump_url}) · <t:" in words(
        (await club.say(club.dex, "war status", club.guild.create_text_channel("lounge"))).response
    )


@pytest.mark.parametrize("command", ["war bracket", "war status"])
async def test_sign_ups_whose_messages_were_deleted_are_brought_down_each_in_turn(club, command):
    for starts, host in (("2d", club.amber), ("1d", club.basil)):
        club.env.backend.delete_message(club.channel.id, (await announce(club, starts, host=host)).id)

    first, second = [await club.say(club.dex, command) for _ in range(2)]
    await club.cleo.click(first.response, label="Join")

    assert "amber opens" in title(first.response) and "amber, cleo" in words(first.response)
    assert "basil opens" in title(second.response) and not second.response.ephemeral
    assert first.response.message.jump_url in words(second.followups[0]) and second.followups[0].ephemeral
