"""`/war privacy`, and the end of a server's data."""

import json

from tests.play.club import game_id, refusal, words

DAY = 86_400


async def press(club, player, *labels):
    message = (await club.say(player, "war privacy")).response
    for label in labels:
        result = await player.click(message, label=label)
        message = result.response
        assert message.ephemeral
    return result


async def test_a_player_can_refuse_challenges_and_allow_them_again(club):
    await club.beat(club.amber, club.basil)
    await press(club, club.basil, "Refuse challenges")

    assert "not taking challenges" in refusal(await club.say(club.amber, "war challenge", opponent=club.basil))
    assert "not taking challenges" in refusal(await club.click(club.amber, "Rematch"))
    await press(club, club.basil, "Allow challenges")
    assert not (await club.click(club.amber, "Rematch")).ephemeral


async def test_a_hidden_player_is_off_the_global_board_only_and_can_return(club):
    await club.beat(club.amber, club.basil)
    await press(club, club.amber, "Hide from global board")
    await club.beat(club.amber, club.basil)

    assert "amber" not in await club.leaderboard(scope="global") and "amber · 2 wins" in await club.leaderboard()
    await press(club, club.amber, "Show on global board")
    assert "amber · 2 wins" in await club.leaderboard(scope="global")


async def test_the_download_has_ones_own_data_and_no_live_seed(club):
    await club.beat(club.amber, club.basil)
    await club.start()

    [file] = (await press(club, club.amber, "Download my data")).response.attachments
    text = (await file.read()).decode()

    data = json.loads(text)
    assert (data["user_id"], data["account"][0]["username"]) == (str(club.amber.id), "amber")
    assert [result["verdict"] for result in data["results"]] == ["win"]
    assert [bool(game["seed"]) for game in data["games"]] == [True, False]
    assert [(seat["game"], seat["name"]) for seat in data["opponents"]] == [(1, "basil"), (2, "basil")]
    assert str(club.basil.id) not in text


async def test_deletion_removes_id_and_names_everywhere_and_leaves_opponents_whole(club):
    leaver = club.member("leaver_name", nick="Leaver Nick")
    game = game_id(await club.beat(club.amber, leaver))
    await club.say(club.amber, "war tournament")
    for player in (leaver, club.basil):
        await club.click(player, "Join")
    await club.click(club.amber, "Start")
    assert "still in a game" in refusal(await press(club, leaver, "Delete my data", "Confirm"))
    await club.moderate("end")
    await club.say(club.cleo, "war challenge", opponent=leaver)
    table = (await club.say(club.dex, "war open")).response
    await club.click(leaver, "Join")

    await press(club, leaver, "Delete my data", "Confirm")
    await club.wait(5)

    assert str(leaver.id) not in await club.every_value()
    assert b"eaver" not in club.on_disk() and leaver.id.to_bytes(8) not in club.on_disk()
    assert "Leaver" not in words(table) and "opens a table" in words(table)
    assert "amber · 1 win" in await club.leaderboard()
    assert "Won against a former player" in words((await club.say(club.amber, "war history")).response)
    assert "a former player" in words((await club.say(club.amber, "war replay", game=game)).response)


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(club):
    elsewhere = club.env.create_guild("Elsewhere")
    channel, visitor = elsewhere.create_text_channel("general"), club.member("visitor", elsewhere)
    await club.beat(elsewhere.add_member(club.amber.user), visitor, channel)
    await club.beat(club.amber, club.basil)

    club.env.backend.remove_guild(elsewhere.id)
    await club.wait(1)
    await club.restart(away=29 * DAY)
    assert "amber · 2 wins" in await club.leaderboard(scope="global")
    await club.restart(away=DAY)

    held = await club.every_value()
    assert str(elsewhere.id) not in held and "visitor" not in held
    assert "amber · 1 win" in await club.leaderboard(scope="global") and "amber · 1 win" in await club.leaderboard()


async def test_deleting_ones_data_does_not_lift_the_daily_cap(club):
    await club.beat(club.cleo, club.dex)
    for _ in range(10):
        await club.beat(club.amber, club.basil)

    await press(club, club.basil, "Delete my data", "Confirm")

    for _ in range(2):
        assert "Unranked" in words(await club.beat(club.amber, club.basil))
    assert "Unranked" not in words(await club.beat(club.amber, club.cleo))


async def test_someone_who_declined_can_delete_their_data_without_ending_the_challenge(club):
    await club.say(club.amber, "war challenge", opponent=club.basil, opponent2=club.cleo)
    await club.click(club.cleo, "Decline")

    await press(club, club.cleo, "Delete my data", "Confirm")

    assert "cleo" not in await club.every_value()
    assert "Round 1" in words((await club.click(club.basil, "Accept")).response)


async def test_the_confirm_says_what_a_deletion_will_take(club):
    await club.beat(club.amber, club.basil)

    asked = words((await press(club, club.amber, "Delete my data")).response)

    assert "games (1), badges (1), crowns (0)" in asked and "refuse challenges and to hide" in asked
