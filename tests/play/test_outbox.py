"""What the bot must say after a commit is said once, whatever Discord or the process does meanwhile."""

import discord
import pytest

from tests.play.club import game_id, title, words
from tests.play.test_hello import arrive
from tests.play.test_seasons import holders, podiums, role  # noqa: F401
from tests.play.test_tournaments import begin


def champions(club):
    return [message for message in club.channel.history() if "last one standing" in words(message)]


async def reach_the_final(club):
    """Returns what ends it."""
    _, entrants = await begin(club, 3)
    [thread] = club.channel.threads
    await club.forfeit(next(each for each in entrants if each.name in words(club.board(thread))), thread)
    return lambda: club.forfeit(next(each for each in entrants if each.name in words(club.board())))


async def test_a_champions_post_that_fails_for_45_seconds_is_posted_once_after_a_restart(club):
    end_the_final = await reach_the_final(club)
    with club.failing_posts():
        await end_the_final()
        await club.wait(45)
    assert not champions(club)

    await club.restart()
    await club.wait(120)

    assert len(champions(club)) == 1


async def test_a_clean_stop_just_after_a_final_does_not_post_the_champion_again(club):
    await (await reach_the_final(club))()
    assert len(champions(club)) == 1

    with club.env._bot_scope():
        await club.env.bot.wind_down()
    await club.restart(away=600)
    await club.wait(40)

    assert len(champions(club)) == 1 and club.is_archived(club.channel.threads[0])


async def test_every_try_of_a_podium_has_one_nonce_and_the_next_podium_another(club):
    with club.failing_posts():
        await club.amber.click((await club.say(club.amber, "war-admin season")).response, label="Confirm")
    await club.restart()
    await club.wait(10)
    await club.end_season()

    failed, *_, first, second = club.posts("is over")
    assert failed["nonce"] == first["nonce"] != second["nonce"] and first["enforce_nonce"]
    assert [title(podium) for podium in podiums(club.channel)] == ["👑 Season 1 is over", "👑 Season 2 is over"]


@pytest.mark.parametrize(
    ("status", "code", "is_posted"), [(403, 50013, False), (404, 10003, False), (403, 0, True), (401, 0, True)]
)
async def test_only_discords_own_refusal_of_a_post_is_final(club, status, code, is_posted):
    with club.failing_posts(status=status, code=code):
        await arrive(club, club.channel)

    await club.wait(120)

    assert len(club.channel.history()) == is_posted and not await club.db.run("SELECT 1 FROM outbox")


async def test_a_voids_notice_reaches_the_games_channel_after_an_outage(club):
    final, office = await club.beat(club.basil, club.amber), club.guild.create_text_channel("office")
    with club.failing_posts():
        _, notice = await club.moderate("void", office, game=game_id(final))

    await club.restart(away=600)
    await club.wait(10)

    assert [words(m) for m in club.channel.history() if not m.embeds and not m.flags.ephemeral][-1] == words(notice)


async def test_two_seasons_that_wait_together_leave_the_role_with_the_later_champion(club, role):  # noqa: F811
    await club.say(club.amber, "war-admin settings", role=role)
    club.env.inject_error("PUT", "/guilds/*/roles/*", status=503, times=None)
    for winner in (club.basil, club.cleo):
        await club.beat(winner, club.dex)
        await club.amber.click((await club.say(club.amber, "war-admin season")).response, label="Confirm")

    club.env.backend.faults.clear()
    await club.wait(70)

    first, second = map(words, podiums(club.channel))
    assert await holders(club, role) == {"cleo"} and role.mention in second and role.mention not in first


async def test_where_the_bot_may_not_post_the_podium_is_the_moderators_answer(club, role):  # noqa: F811
    office = club.guild.create_text_channel(
        "office", overwrites={club.bot: discord.PermissionOverwrite(send_messages=False)}
    )
    await club.say(club.amber, "war-admin settings", role=role)
    await club.beat(club.basil, club.cleo)

    _, podium = await club.moderate("season", office)

    assert "basil takes the crown" in words(podium) and "Manage Roles" not in words(podium)
    assert await holders(club, role) == {"basil"} and not club.posts("is over")
