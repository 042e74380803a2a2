"""`/war-admin`. Amber is the server's moderator."""

import re

import discord
import pytest

from tests.play.club import buttons, game_id, is_final, refusal, title, words


async def test_discord_hides_the_commands_and_the_code_checks_too(club):
    assert not [name for name in club.basil.available_commands(club.channel) if "war-admin" in name]
    [admin] = [command for command in await club.env.bot.tree.fetch_commands() if command.name == "war-admin"]
    club.guild.set_command_permissions(admin, {club.basil: True})

    for command, options in (
        ("settings", {"cap": 1}),
        ("end", {}),
        ("void", {"game": "1"}),
        ("season", {}),
        ("exclude", {"player": club.cleo}),
    ):
        assert "Manage Server" in refusal(await club.say(club.basil, f"war-admin {command}", **options))


async def test_settings_shape_new_games(club):
    saved = await club.say(club.amber, "war-admin settings", mode="blitz", pictures=False, threads="always")
    assert "text only" in words(saved.response)

    await club.start()

    [thread] = club.channel.threads
    assert "15 rounds left" in words(club.board(thread)) and not club.board(thread).attachments
    await club.say(club.amber, "war-admin settings", threads="never")
    await club.start()
    assert "already has" in refusal(await club.say(club.cleo, "war open"))


async def test_a_servers_cap_does_not_move_the_global_one(club):
    await club.say(club.amber, "war-admin settings", cap=1)
    await club.beat(club.amber, club.basil)
    assert "Unranked in this server" in words(await club.beat(club.amber, club.basil))
    await club.say(club.amber, "war-admin settings", cap=100)
    finals = [words(await club.beat(club.amber, club.basil)) for _ in range(9)]

    assert "Not on the global board" in finals[-1]
    assert "amber · 10 wins" in await club.leaderboard(scope="global")


async def test_end_stops_the_game_with_no_result(club):
    assert "Nothing is being played" in refusal(await club.say(club.amber, "war-admin end"))
    await club.start(club.basil, club.cleo)

    await club.moderate("end")
    await club.wait(600)

    assert title(club.board()) == "Game stopped" and buttons(club.board()) == ["Replay"]
    assert "no finished games" in words((await club.say(club.basil, "war stats")).response)
    assert is_final(await club.beat(club.basil, club.cleo))


async def test_void_strikes_a_game_here_but_not_from_the_global_board(club):
    await club.beat(club.amber, club.basil)
    lost = game_id(await club.beat(club.basil, club.amber))
    await club.beat(club.amber, club.basil)
    assert lost in [c["value"] for c in await club.amber.autocomplete(club.channel, "war-admin void", "game", "")]

    await club.moderate("void", game=lost)

    assert "amber · 2 in a row" in await club.leaderboard(by="streak")
    assert "Lost against basil · 1 round · 🚫 voided" in words((await club.say(club.amber, "war history")).response)
    assert "basil · 1 win" in await club.leaderboard(scope="global")
    assert "voided already" in refusal(await club.say(club.amber, "war-admin void", game=lost))


async def test_no_admin_reaches_another_servers_games(club):
    game = game_id(await club.beat(club.amber, club.basil))
    elsewhere = club.env.create_guild("Elsewhere")
    role = elsewhere.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    admin, channel = club.member("admin", elsewhere, roles=[role]), elsewhere.create_text_channel("general")

    assert "No finished game" in refusal(await club.say(admin, "war-admin void", channel, game=game))
    assert await admin.autocomplete(channel, "war-admin void", "game", "") == []
    await admin.click((await club.say(admin, "war-admin season", channel)).response, label="Confirm")
    assert "Season 1" in await club.leaderboard() and "amber · 1 win" in await club.leaderboard()


async def test_a_new_season_crowns_the_leader_once_and_keeps_the_old_table(club):
    await club.beat(club.basil, club.amber)
    first, second = [(await club.say(club.amber, "war-admin season")).response for _ in range(2)]
    assert "basil · 1 win" in await club.leaderboard()

    await club.amber.click(first, label="Confirm")

    assert "basil takes the crown" in words(club.last())
    assert "out of date" in refusal(await club.amber.click(second, label="Confirm"))
    assert "Season 2" in await club.leaderboard() and "Be the first" in await club.leaderboard()
    for options in ({"season": 1}, {"period": "all"}, {"scope": "global"}):
        assert "basil · 1 win" in await club.leaderboard(**options)
    assert "in season 2" in refusal(await club.say(club.amber, "war leaderboard", season=3))


@pytest.mark.parametrize(("language", "king"), [("de", "König"), ("fr", "R♠")])
async def test_the_language_setting_is_for_public_messages(club, language, king):
    await club.say(club.amber, "war-admin settings", language=language, pictures=False)
    await club.stacked("K 2", "Q 3", guests=[club.bot])

    await club.amber.click(club.last(), label=buttons(club.last())[0])

    assert king in words(club.last()) and "D♥" in words(club.last())
    assert "no card to play" in refusal(await club.say(club.cleo, "war flip"))


async def test_a_voided_game_is_in_no_head_to_head(club):
    await club.beat(club.amber, club.basil)
    await club.moderate("void", game=game_id(await club.beat(club.basil, club.amber)))

    assert "amber 1–0 basil" in words((await club.say(club.amber, "war stats", versus=club.basil)).response)
    assert "rival: basil (1–0)" in words((await club.say(club.amber, "war stats")).response)
    assert "1 win · 0 losses" in words((await club.basil.user.slash("war stats", player=club.amber.user)).response)


async def test_a_season_of_draws_crowns_nobody(club):
    await club.stacked("8 2", "8 3")
    await club.flip()

    await club.amber.click((await club.say(club.amber, "war-admin season")).response, label="Confirm")

    assert "goes unclaimed" in words(club.last())


async def test_a_stopped_games_replay_has_its_seed_and_goes_no_further_than_the_stop(club):
    await club.start(club.basil, club.cleo)
    for _ in range(3):
        await club.flip(club.basil, club.cleo)
    last = re.search(r"Round (\d+)", title(club.board()))[1]
    await club.moderate("end")
    await club.wait(5)

    assert await club.seed_behind(club.board())
    assert f"round {last} of {last}" in await club.last_round()


async def test_usual_rules_are_kept_added_to_overridden_and_cleared(club):
    await club.say(club.amber, "war-admin settings", down=1, wars=4)
    saved = await club.say(club.amber, "war-admin settings", peace=True)
    assert all(rule in words(saved.response) for rule in ("4 wars", "1 down in a war", "lowest wins"))
    await club.restart()

    async def offered(**options):
        return words((await club.say(club.cleo, "war open", **options)).response)

    usual = await offered()
    assert all(rule in usual for rule in ("4 wars", "1 down in a war", "lowest wins"))
    assert "lowest wins" not in await offered(peace=False)
    assert "1 down in a war" in (blitz := await offered(mode="blitz")) and "4 wars" not in blitz
    await club.say(club.amber, "war-admin settings", clear="rules")
    assert "down in a war" not in await offered()


async def test_one_usual_rule_can_be_cleared_without_the_rest(club):
    await club.say(club.amber, "war-admin settings", down=1, jokers=True)

    saved = words((await club.say(club.amber, "war-admin settings", clear="down")).response)

    assert "with jokers" in saved and "down in a war" not in saved


async def test_settings_show_the_games_and_players_of_this_week_and_last(club):
    for loser in (club.basil, club.cleo):
        await club.beat(club.amber, loser)
    await club.restart(away=7 * 86_400)
    await club.beat(club.amber, club.dex)

    shown = words((await club.say(club.amber, "war-admin settings")).response)

    assert "This week: 1 game · 2 players\nLast week: 2 games · 3 players" in shown
