"""Leaderboards, stats, history and the daily cap."""

import re

from tests.play.club import buttons, described, game_id, refusal, title, words

DAY = 86_400


async def test_equal_scores_share_a_rank_across_pages_and_the_caller_is_always_shown(club):
    for number in range(12):
        await club.beat(club.member(f"p{number}"), club.basil)
    await club.beat(club.amber, club.cleo)
    await club.beat(club.amber, club.cleo)

    board = (await club.say(club.basil, "war leaderboard")).response

    assert words(board).count("🥈") == 9 and "🥇 amber · 2 wins" in words(board)
    assert "#14 basil · 0 wins · 12 games" in words(board) and buttons(board) == ["Next", "Tactics only"]
    await club.basil.click(board, label="Next")
    assert re.findall(r"🥈|#\d+", words(board)) == ["🥈"] * 3 + ["#14"] * 2 and buttons(board) == [
        "Previous",
        "Tactics only",
    ]


async def test_each_measure_ranks_by_its_own_figure(club):
    for _ in range(3):
        await club.beat(club.amber, club.basil)
    assert "10 ranked games" in await club.leaderboard(by="rate")
    for number in range(7):
        await club.beat(club.basil, club.cleo if number % 2 else club.dex)
    await club.stacked("8 2 3 4 K", "8 5 6 7 9", guests=[club.dex])
    await club.flip(club.amber, club.dex, club.amber, club.dex)
    await club.wait(3)

    assert "🥇 basil · 70.0% of 10 games" in await club.leaderboard(by="rate")
    assert "🥇 basil · 7 in a row" in await club.leaderboard(by="streak")
    assert "🥇 amber · 1 war\n" in await club.leaderboard(by="wars")
    assert "🥇 amber · +2.0 · 4 games\n🥇 basil · +2.0" in await club.leaderboard(by="luck")


async def test_periods_roll_over(club):
    await club.beat(club.amber, club.basil)
    await club.restart(away=7 * DAY)
    await club.beat(club.amber, club.basil)
    wins = {period: await club.leaderboard(period=period) for period in ("week", "month")}
    await club.restart(away=31 * DAY)

    assert "amber · 1 win" in wins["week"] and "amber · 2 wins" in wins["month"]
    assert "Be the first" in await club.leaderboard(period="month")
    assert "amber · 2 wins" in await club.leaderboard(period="all")


async def test_servers_are_apart_and_the_global_board_uses_usernames(club):
    elsewhere = club.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("general")
    gone, other = club.member("gone", elsewhere, nick="Nickname"), club.member("other", elsewhere)
    await club.beat(gone, other, channel)
    elsewhere.remove_member(gone)

    assert "🥇 Nickname" in await club.leaderboard(other, channel)
    assert "Be the first" in await club.leaderboard()
    everyone = await club.leaderboard(scope="global")
    assert "🥇 gone" in everyone and "All time" in everyone


async def test_stats_versus_and_history(club):
    await club.beat(club.basil, club.amber)
    await club.beat(club.amber, club.basil)
    assert "2 in a row: a new best streak" in words(await club.beat(club.amber, club.cleo))
    stats = words((await club.say(club.dex, "war stats", player=club.amber)).response)
    versus = words((await club.say(club.amber, "war stats", versus=club.cleo)).response)
    history = (await club.say(club.amber, "war history")).response

    for fact in ("2 wins · 1 loss · 0 draws", "Rank: #1", "Streak: 2 (best 2)", "Luck: +0.5", "rival: basil (1–1)"):
        assert fact in stats
    assert "amber 1–0 cleo" in versus
    assert re.findall(r"(Won|Lost) against (\w+)", words(history)) == [
        ("Won", "cleo"),
        ("Won", "basil"),
        ("Lost", "basil"),
    ]
    assert title((await club.dex.click(history, label=f"#{game_id(club.board())}")).response) == "Round 1"
    assert "Bots keep no record" in refusal(await club.say(club.amber, "war stats", player=club.bot))


async def test_a_comeback_and_a_big_pot_are_kept(club):
    await club.beat(club.basil, club.amber)
    await club.stacked("2 3 4 5 6 8 7 9 10 K", "A K Q J 10 8 5 6 7 9", rounds=6, wars=1)
    await club.flip(*club.players[:2] * 7)
    await club.wait(3)

    assert "A personal best for amber: a pot of 10 cards" in words(club.board())
    assert "amber came back from 5 of 10 cards" in words(club.board())
    stats = words((await club.say(club.amber, "war stats")).response)
    assert "Biggest pot: 10 cards" in stats and "comeback: from 5 cards" in stats and "Wars won: 1" in stats


async def test_only_ten_games_a_day_between_two_people_are_ranked(club):
    finals = [words(await club.beat(club.amber, club.basil)) for _ in range(11)]

    assert ["Unranked" in final for final in finals] == [False] * 10 + [True]
    assert "Unranked" not in words(await club.beat(club.amber, club.cleo))
    await club.start(club.amber, club.basil, club.dex)
    await club.forfeit(club.basil)
    await club.forfeit(club.dex)
    assert "Unranked" in words(club.board())
    assert "amber · 11 wins" in await club.leaderboard()
    assert "13 wins" in words((await club.say(club.amber, "war stats")).response)

    await club.restart(away=DAY)
    assert "Unranked" not in words(await club.beat(club.amber, club.basil))


async def test_outside_a_server_only_shared_games_of_others_are_shown(club):
    await club.beat(club.amber, club.basil)
    await club.beat(club.amber, club.cleo)

    answer = await club.basil.user.slash("war history", player=club.amber.user)
    history = words(answer.response)
    stats = words((await club.basil.user.slash("war stats", player=club.amber.user)).response)

    assert answer.ephemeral and "basil" in history and "cleo" not in history + stats and "1 win ·" in stats


async def test_lookups_that_make_no_sense_where_they_are_asked(club):
    elsewhere = await club.cleo.user.slash("war stats", player=club.amber.user, versus=club.basil.user)

    assert "only your own head-to-heads" in refusal(elsewhere)
    assert "Seasons belong" in refusal(await club.say(club.amber, "war leaderboard", season=1, scope="global"))


async def test_last_years_weekly_and_monthly_totals_are_dropped_and_the_rest_kept(club):
    await club.beat(club.amber, club.basil)
    await club.restart(away=400 * DAY)
    await club.wait(1)

    assert {row[0] for row in await club.db.run("SELECT period FROM tallies")} == {"all", "career", "season 1"}
    assert "amber · 1 win" in await club.leaderboard(period="all")


async def test_stats_and_leaderboards_are_pictures_unless_the_server_has_none(club):
    await club.beat(club.amber, club.basil)

    async def answers():
        return [(await club.say(club.basil, f"war {command}")).response for command in ("stats", "leaderboard")]

    assert [described(each) for each in await answers()] == [
        "basil's card, with the same record as the text.",
        "A podium. From the top: amber.",
    ]
    await club.without_pictures()
    assert not any(each.attachments or each.ephemeral for each in await answers())
    assert (await club.say(club.basil, "war stats", private=True)).response.ephemeral


async def test_a_final_board_says_whose_rank_has_changed(club):
    games = [(club.amber, club.basil), (club.basil, club.amber), (club.basil, club.amber), (club.basil, club.amber)]

    finals = [words(await club.beat(*game)).replace("\u00a0", " ") for game in games]

    assert [re.findall("This season: (.*)", final) for final in finals] == [
        ["amber ▲ #1"],
        ["basil ▲ #1"],
        ["amber ▼ #2"],
        [],
    ]


async def test_a_head_to_head_has_form_streaks_and_a_challenge_for_either_of_the_two(club):
    for game in [(club.amber, club.basil)] * 2 + [(club.basil, club.amber), (club.amber, club.cleo)]:
        await club.beat(*game)

    versus = (await club.say(club.amber, "war stats", versus=club.basil)).response

    assert "Latest for amber: 🏆🏆❌\nLongest streak: amber 2 · basil 1" in words(versus)
    assert "between two others" in refusal(await club.cleo.click(versus, label="Challenge"))
    challenge = (await club.basil.click(versus, label="Challenge")).response
    assert title(challenge) == "⚔️ basil declares War!" and challenge.content == club.amber.mention
    club.guild.remove_member(club.basil)
    assert "not in this server" in refusal(await club.amber.click(versus, label="Challenge"))


async def test_history_has_pages_and_a_bystander_turns_a_copy(club):
    first, *_ = [game_id(await club.beat(club.amber, club.basil)) for _ in range(11)]
    history = (await club.say(club.amber, "war history")).response

    copy = (await club.dex.click(history, label="Next")).response
    assert copy.ephemeral and title(copy) == "amber's recent games" and buttons(copy) == [f"#{first}", "Previous"]
    assert len(buttons(history)) == 11
    await club.amber.click(history, label="Next")
    assert buttons(history) == buttons(copy)
