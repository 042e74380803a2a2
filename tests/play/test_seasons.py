"""Seasons that end by themselves, the champion's role, and the leaderboard's menus."""

from datetime import UTC, datetime

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.model.records.leaderboard import Rollover
from tests.play.club import described, refusal, title, words


@pytest.fixture
async def role(club):
    """A plain role, below Amber's and the bot's."""
    role = club.guild.create_role("Champion")
    await club.edit_role(role, position=0)
    return role


async def holders(club, role):
    members = club.env.backend.get_guild(club.guild.id).members
    return {player.name for player in club.players if role.id in members[player.id].role_ids}


def podiums(channel):
    return [message for message in channel.history() if message.embeds and "is over" in title(message)]


def until_next_month(club):
    now = club.env.now().timestamp()
    return Rollover.MONTHLY.next_end(now) - now


def menus(response):
    rows = response.message.components
    return {c.custom_id.split(":")[1]: c for row in rows for c in row.children if isinstance(c, discord.SelectMenu)}


async def choose(player, response, menu, value):
    return await player.select(response, [value], custom_id=menus(response)[menu].custom_id)


@pytest.mark.parametrize(
    ("rollover", "now", "end"),
    [
        ("monthly", "2027-01-31 23:59", "2027-02-01"),
        ("monthly", "2027-02-01", "2027-03-01"),
        ("monthly", "2027-12-15", "2028-01-01"),
        ("weekly", "2027-01-03 23:59", "2027-01-04"),
        ("weekly", "2027-01-04", "2027-01-11"),
    ],
)
def test_when_a_season_ends(rollover, now, end):
    now, end = (datetime.fromisoformat(time).replace(tzinfo=UTC).timestamp() for time in (now, end))

    assert Rollover(rollover).next_end(now) == end


async def test_three_monthly_seasons_close_once_each_and_pass_the_role(club, role):
    results = club.guild.create_text_channel("results")
    await club.say(club.amber, "war-admin settings", seasons="monthly", channel=results, role=role)

    # The bot is up at the first midnight.
    for winner, loser in ((club.basil, club.cleo), (club.basil, club.dex), (club.cleo, club.dex)):
        await club.beat(winner, loser)
    await club.restart(away=until_next_month(club) - 100)
    assert not podiums(results)
    await club.wait(170)
    [first] = podiums(results)
    assert "basil takes the crown. Wins: 2.\n🥈 cleo · 1 win\n🏅 basil earns" in words(first) and "dex" not in words(
        first
    )
    assert first.attachments and first.content == club.basil.mention and await holders(club, role) == {"basil"}

    # It is down at the second, and Discord then fails its first try.
    await club.beat(club.cleo, club.basil)
    club.env.inject_error("POST", f"/channels/{results.id}/messages", status=503, code=0, times=1)
    await club.restart(away=until_next_month(club) + 5000)
    await club.wait(130)
    await club.restart()
    assert len(podiums(results)) == 2 and await holders(club, role) == {"cleo"}

    # The third is shared, and the holder keeps the role.
    await club.beat(club.cleo, club.amber)
    await club.beat(club.dex, club.amber)
    await club.restart(away=until_next_month(club) + 1)
    await club.wait(130)
    assert [title(podium) for podium in podiums(results)] == [f"👑 Season {n} is over" for n in (1, 2, 3)]
    assert await holders(club, role) == {"cleo", "dex"} and not podiums(club.channel)
    assert "Season crowns: 👑 2" in await club.stats(club.cleo)


async def test_a_game_that_ends_just_after_midnight_counts_in_the_new_season(club):
    await club.say(club.amber, "war-admin settings", seasons="monthly")
    await club.restart(away=until_next_month(club) - 2)
    await club.wait(3)

    await club.beat(club.basil, club.cleo)
    await club.wait(60)

    assert "goes unclaimed" in words(podiums(club.channel)[0])
    assert "Season 2\n🥇 basil" in await club.leaderboard()


async def test_seasons_end_by_hand_unless_a_server_says_otherwise(club):
    await club.say(club.amber, "war-admin settings", seasons="weekly")
    assert "another `channel`" in refusal(await club.say(club.amber, "war-admin settings", clear="channel"))
    await club.say(club.amber, "war-admin settings", seasons="manual", clear="channel")

    await club.restart(away=until_next_month(club) + 100)

    assert "Season 1" in await club.leaderboard()


async def test_a_role_that_is_unsafe_or_not_ones_own_to_give_is_refused(club, role):
    async def refused(chosen, by=club.amber):
        return refusal(await club.say(by, "war-admin settings", role=chosen))

    managers = club.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    janitors = club.guild.create_role("Janitors")
    club.guild.create_text_channel("hall", overwrites={janitors: discord.PermissionOverwrite(manage_messages=True)})
    high = club.guild.create_role("High")
    await club.edit_role(high, position=50)

    assert "moderator powers" in await refused(managers) and "moderator powers" in await refused(janitors)
    assert "Nobody can give" in await refused(club.guild.default_role)
    assert "could not give" in await refused(high)
    assert "could not give" in await refused(role, by=club.member("manager", roles=[managers]))


@pytest.mark.parametrize("why", ["the bot may not", "it has gained powers"])
async def test_a_role_that_cannot_be_given_is_explained_and_the_season_still_closes(club, role, why):
    await club.say(club.amber, "war-admin settings", role=role)
    if why == "it has gained powers":
        await club.edit_role(role, permissions=discord.Permissions(ban_members=True).value)
    else:
        for own in club.guild.me.roles[1:]:
            await club.edit_role(own, permissions=own.permissions.value & ~discord.Permissions.elevated().value)
    await club.beat(club.basil, club.cleo)

    podium = await club.end_season()

    assert "basil takes the crown" in words(podium) and not await holders(club, role)
    for message in (podium, (await club.say(club.amber, "war-admin settings")).response):
        assert "I need Manage Roles" in words(message)


async def test_a_results_channel_must_be_one_that_the_bot_can_post_in(club):
    no_embeds = {club.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    plain = club.guild.create_text_channel("plain", overwrites=no_embeds)

    assert "cannot post results" in refusal(await club.say(club.amber, "war-admin settings", channel=plain))
    assert "cannot post results" in refusal(await club.say(club.amber, "war-admin settings", plain, seasons="weekly"))


async def test_the_menus_turn_the_askers_board_and_give_a_bystander_a_copy(club):
    await club.beat(club.basil, club.cleo)
    await club.end_season()
    board = (await club.say(club.dex, "war leaderboard")).response
    await club.restart()

    await choose(club.dex, board, "rank-season", "1")
    assert "Season 1\n🥇 basil · 1 win · 1 game\n#2 cleo · 0 wins" in words(board)
    copy = (await choose(club.cleo, board, "rank-by", "luck")).response
    await choose(club.cleo, copy, "rank-period", "week")

    assert copy.ephemeral and title(copy) == "Luckiest · This week" and "rank-season" not in menus(copy)
    assert title(board) == "Most wins · Season 1"


async def test_with_the_results_channel_gone_settings_say_so_and_a_moderator_still_gets_the_podium(club):
    results = club.guild.create_text_channel("results")
    await club.say(club.amber, "war-admin settings", channel=results)
    club.env.backend.delete_channel(results.id)

    podium = await club.end_season()

    assert title(podium) == "👑 Season 1 is over"
    assert "I cannot post there" in words((await club.say(club.amber, "war-admin settings")).response)


@pytest.mark.parametrize(
    "bits", [discord.Permissions(pin_messages=True).value, discord.Permissions(bypass_slowmode=True).value, 1 << 60]
)
@pytest.mark.parametrize("where", ["server", "channel"])
async def test_a_permission_that_is_not_known_to_be_harmless_is_a_power(club, role, bits, where):
    if where == "server":
        await club.edit_role(role, permissions=bits)
    else:
        club.env.backend.set_overwrite(club.channel.id, Overwrite(role.id, OverwriteType.ROLE, allow=bits))
        await club.wait(0)

    assert "moderator powers" in refusal(await club.say(club.amber, "war-admin settings", role=role))


async def test_a_role_may_have_what_is_harmless_or_what_everyone_has(club, role):
    everyone = club.env.backend.get_guild(club.guild.id).roles[club.guild.id].permissions
    await club.edit_role(club.guild.default_role, permissions=(everyone := everyone | 1 << 60))
    await club.edit_role(role, permissions=everyone | discord.Permissions(use_soundboard=True).value)

    assert role.mention in words((await club.say(club.amber, "war-admin settings", role=role)).response)


async def test_with_channels_hidden_from_the_bot_a_role_is_set_only_once_its_chooser_vouches_for_it(club, role):
    # As Discord shows a hidden channel: its one overwrite shuts everyone out.
    club.guild.create_text_channel(
        "hidden", overwrites={club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    )

    answer = await club.say(club.amber, "war-admin settings", role=role, cap=3)
    [question] = answer.followups
    assert "3 games a day" in words(answer.response) and role.mention not in words(answer.response)
    assert "hidden from me (1)" in words(question) and question.ephemeral

    assert role.mention in words((await club.amber.click(question, label="Confirm")).response)
    await club.beat(club.basil, club.cleo)
    assert "goes with the crown" in words(await club.end_season())
    assert await holders(club, role) == {"basil"}


async def test_the_role_follows_its_setting_at_once(club, role):
    other = club.guild.create_role("Victor")
    await club.edit_role(other, position=0)
    await club.beat(club.basil, club.cleo)
    await club.end_season()

    for change, expected in (({"role": role}, [{"basil"}, set()]), ({"role": other}, [set(), {"basil"}])):
        await club.say(club.amber, "war-admin settings", **change)
        assert [await holders(club, each) for each in (role, other)] == expected

    await club.say(club.amber, "war-admin settings", clear="role")
    assert not await holders(club, other)


async def test_a_server_that_demands_2fa_is_not_blamed_on_a_missing_permission(club, role):
    await club.say(club.amber, "war-admin settings", role=role)
    await club.beat(club.basil, club.cleo)
    club.env.bot.get_guild(club.guild.id).mfa_level = discord.MFALevel.require_2fa
    club.env.inject_error(
        "PUT", f"/guilds/{club.guild.id}/members/{club.basil.id}/roles/{role.id}", status=403, code=60003
    )

    podium = words(await club.end_season())

    assert "2FA" in podium and "Manage Roles" not in podium


async def test_a_podium_counts_the_medallists_that_it_has_no_room_for(club):
    await club.beat(club.amber, club.basil)
    for winner in (club.amber, *(club.member(f"tied{n}") for n in range(11))):
        await club.beat(winner, club.basil)

    assert "and 6 more" in described((await club.say(club.amber, "war leaderboard")).response)
    podium = await club.end_season()
    assert words(podium).count("🥈") == 5 and "+6 more" in words(podium) and "and 6 more" in described(podium)
