"""No win is had for nothing, and honours follow the ledger. Amber is the server's moderator."""

from tests.play.club import buttons, game_id, words
from tests.play.test_privacy import press
from tests.play.test_seasons import holders, podiums, role  # noqa: F401
from tests.play.test_tournaments import begin


async def wins(club, count, winner, loser):
    return [game_id(await club.beat(winner, loser)) for _ in range(count)]


async def void(club, *games):
    return [words((await club.moderate("void", game=game))[1]) for game in games][-1]


async def champions(club):
    answer = (await club.click(club.dex, "Champions")).response
    assert answer.ephemeral
    return words(answer)


async def test_forfeits_with_no_card_turned_give_no_place_streak_or_badge(club):
    finals = [words(await club.beat_by_forfeit(club.amber, club.basil)) for _ in range(5)]

    assert all("The loss counts, but the win is unranked" in final and "earns" not in final for final in finals)
    for scope in ("server", "global"):
        board = await club.leaderboard(scope=scope)
        assert "amber" not in board and "basil · 0 wins · 5 games" in board
    stats = await club.stats(club.amber)
    assert "5 wins" in stats and "Streak: 0 (best 0)" in stats and "Badges" not in stats and "Rank" not in stats
    assert "Wins that were not earned: 5" in stats
    assert "unranked" in words((await club.say(club.amber, "war history")).response)


async def test_a_forfeit_from_behind_after_five_rounds_counts(club):
    await club.stacked("A K Q J 10 9", "2 3 4 5 6 7")
    await club.flip(*club.players[:2] * 5)

    await club.forfeit(club.basil)

    assert "The win counts: amber was ahead" in words(club.board()) and "First\u00a0Win" in words(club.board())
    assert "🥇 amber · 1 win" in await club.leaderboard()


async def test_a_tournament_of_forfeits_gives_no_title(club):
    _, entrants = await begin(club, 3)
    [thread] = club.channel.threads
    for channel in (thread, club.channel):
        await club.forfeit(next(each for each in entrants if each.name in words(club.board(channel))), channel)

    assert "adds no title" in words(club.last())
    for each in entrants:
        assert "titles" not in await club.stats(each)


async def test_first_win_comes_back_with_any_win(club):
    first, second = await wins(club, 2, club.basil, club.cleo)
    await void(club, first, second)
    assert "First Win" not in await club.stats(club.basil)

    await club.say(club.amber, "war-admin void", game=first, undo=True)

    assert "First Win" in await club.stats(club.basil)


async def test_on_a_roll_goes_by_the_streak_that_is_left(club):
    games = await wins(club, 6, club.basil, club.cleo)

    await void(club, games[4])
    assert "On a Roll" in await club.stats(club.basil)
    await void(club, games[0])
    assert "On a Roll" not in await club.stats(club.basil)


async def test_a_closed_seasons_crown_and_role_follow_its_board(club, role):  # noqa: F811
    await club.say(club.amber, "war-admin settings", role=role)
    basils, [cleos] = await wins(club, 2, club.basil, club.dex), await wins(club, 1, club.cleo, club.dex)
    assert buttons(await club.end_season()) == ["Open a table", "Champions"]

    notice = (await club.say(club.amber, "war-admin exclude", player=club.basil)).response
    assert "The crown of season 1 is now held by cleo" in words(notice) and await holders(club, role) == {"cleo"}
    assert f"{role.mention} now goes to cleo" in words(notice)
    assert "👑" not in await club.stats(club.basil) and "Crowned" in await club.stats(club.cleo)

    await club.say(club.amber, "war-admin exclude", player=club.basil, undo=True)
    assert "Season 1 · basil · 2 wins" in await champions(club) and await holders(club, role) == {"basil"}
    assert "held by basil and cleo" in await void(club, basils[0]) and await holders(club, role) == {"basil", "cleo"}
    assert "now unclaimed" in await void(club, basils[1], cleos) and not await holders(club, role)


async def test_only_the_latest_crown_carries_the_role(club, role):  # noqa: F811
    await club.say(club.amber, "war-admin settings", role=role)
    for winner in (club.basil, club.cleo):
        await club.beat(winner, club.dex)
        await club.end_season()

    notice = (await club.say(club.amber, "war-admin exclude", player=club.basil)).response

    assert "season 1 is now unclaimed" in words(notice) and await holders(club, role) == {"cleo"}
    assert role.mention not in words(notice)


async def test_a_notice_says_if_the_role_cannot_follow_the_crown(club, role):  # noqa: F811
    await club.say(club.amber, "war-admin settings", role=role)
    await club.beat(club.basil, club.dex)
    await club.beat(club.cleo, club.dex)
    await club.end_season()
    await club.edit_role(role, position=99)

    notice = (await club.say(club.amber, "war-admin exclude", player=club.basil)).response

    assert "I need Manage Roles" in words(notice)


async def test_a_cheat_cannot_lock_a_crown_by_deleting_their_data(club):
    cheated = await wins(club, 2, club.basil, spare := club.member("spare"))
    await club.beat(club.cleo, club.dex)
    await club.end_season()
    for player in (club.basil, spare):
        await press(club, player, "Delete my data", "Confirm")

    assert "now held by cleo." in await void(club, *cheated)
    assert "former" not in await club.leaderboard(season=1)

    for game in cheated:
        await club.say(club.amber, "war-admin void", game=game, undo=True)
    assert "🥇 a former player · 2 wins · 2 games\n🥈 cleo" in await club.leaderboard(season=1)
    assert "former" not in await club.leaderboard(period="all")


async def test_a_forfeit_over_the_cap_is_only_said_to_be_unranked(club):
    await club.say(club.amber, "war-admin settings", cap=1)
    await club.beat(club.amber, club.basil)

    final = words(await club.beat_by_forfeit(club.amber, club.basil))

    assert "Unranked in this server" in final and "The loss counts" not in final


async def test_a_change_between_the_close_and_the_podium_is_in_both_the_podium_and_the_role(club, role):  # noqa: F811
    await club.say(club.amber, "war-admin settings", role=role)
    await wins(club, 2, club.basil, club.dex)
    await club.beat(club.cleo, club.dex)
    with club.failing_posts():
        await club.amber.click((await club.say(club.amber, "war-admin season")).response, label="Confirm")
        await club.say(club.amber, "war-admin exclude", player=club.basil)

    await club.wait(70)

    assert "cleo takes the crown" in words(podiums(club.channel)[0]) and await holders(club, role) == {"cleo"}


async def test_a_deleted_champion_stays_a_former_player_and_nobody_moves_up(club, role):  # noqa: F811
    await club.say(club.amber, "war-admin settings", role=role)
    await wins(club, 2, club.basil, club.dex)
    await club.beat(club.cleo, club.dex)
    await club.end_season()

    await press(club, club.basil, "Delete my data", "Confirm")
    await club.wait(10)

    assert "🥇 a former player · 2 wins · 2 games\n🥈 cleo" in await club.leaderboard(season=1)
    assert "Season 1 · a former player" in await champions(club)
    assert "👑" not in await club.stats(club.cleo) and not await holders(club, role)


async def test_an_empty_past_season_invites_nobody(club):
    await club.end_season()

    assert "Be the first" not in await club.leaderboard(season=1)
    assert "No season here has had a champion" in await champions(club)
