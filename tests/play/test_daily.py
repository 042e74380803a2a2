"""The daily deal."""

import json
import re

import pytest
from typer.testing import CliRunner

from bot import cli, engine
from bot.demo.backstage import click_late
from bot.engine import tactics
from tests.play.club import buttons, described, refusal, seed_of, title, words
from tests.play.test_privacy import DAY, press


async def play(club, player, label="High", rounds=12, channel=None):
    board = (await club.say(player, "war daily", channel)).response
    await pick(club, player, board, label, rounds)
    assert board.ephemeral
    return board


async def pick(club, player, board, label="High", rounds=12):
    for _ in range(rounds):
        await player.click(board, label=label)
        await club.wait(1)


def score(board):
    return int(re.fullmatch(r"Daily deal \d+ · (\d+) points?", title(board))[1])


async def test_it_is_the_same_for_everyone_and_ranks_this_servers_players(club):
    await club.start()
    first, second, third = [
        await play(club, each, label) for each, label in zip(club.players, ("High", "High", "Low"), strict=False)
    ]

    assert score(first) == score(second) != score(third) and "best possible was" in words(first)
    assert "#1 of 2 in this server" in words(second) and "1 day in a row" in words(second)
    assert f"#{1 if score(third) > score(first) else 3} of 3" in words(third)
    assert "no finished games" in await club.stats(club.cleo) and "Flip" in buttons(club.board())


async def test_there_is_one_try_which_outlasts_a_restart_and_has_no_clock(club):
    stale = await play(club, club.amber, rounds=3)
    await club.restart(away=3600)
    await club.wait(600)

    resumed = await play(club, club.amber, rounds=1)
    await club.amber.click(stale, label="Low")
    assert title(stale) == title(resumed) and title(resumed).startswith("Round 5")

    ending = await play(club, club.amber, rounds=8)
    in_dm = (await club.amber.user.slash("war daily")).response
    assert (
        title(in_dm) == title(ending)
        and "this server" not in words(in_dm)
        and buttons(in_dm) == ["Yesterday's deal", "Review", "Share"]
    )


async def test_sharing_posts_one_line_with_no_cards_and_a_way_in(club):
    ending = await play(club, club.amber)

    shared = (await club.amber.click(ending, label="Share")).response

    assert not shared.ephemeral
    assert re.fullmatch(
        rf"[🟩🔻🟡]{{13}} · Daily deal 1 · amber · {score(ending)} points of a possible \d+", words(shared)
    )
    opening = (await club.basil.click(shared, label="Play today's deal")).response
    assert opening.ephemeral and title(opening).startswith("Round 1")


async def test_the_seed_is_shown_only_once_its_deal_has_closed_and_gives_the_same_game(club):
    await club.say(club.amber, "war-admin settings", daily=True)
    ending, unfinished = await play(club, club.amber), await play(club, club.basil, rounds=1)
    [(picks, secret)] = await club.db.run(
        "SELECT picks, secret FROM daily_tries JOIN daily_deals USING (day) WHERE score"
    )
    await club.restart(away=DAY)
    await play(club, club.amber)
    assert club.find("The best at") and secret not in repr(club.env.http_requests)

    await club.restart(away=DAY)
    assert "is over" in refusal(await club.basil.click(unfinished, label="Low"))
    seed = seed_of(await play(club, club.amber))

    command = ["replay", seed, "--mode", "tactics", "--all-rounds", "--picks", picks, "--json"]
    checked = json.loads(CliRunner().invoke(cli.app, command).output)
    assert engine.fingerprint(seed) in words(unfinished) and checked["points"][0] == score(ending)
    assert seed in words(club.find("The best at"))
    share = f"{1000 * checked['beaten'] // tactics.WAYS / 10}%"
    assert f"The best possible was {checked['best']}. Yours beats {share} of" in words(ending)


async def test_a_try_that_crosses_midnight_goes_on_and_counts_for_the_streak_but_not_the_table(club):
    await play(club, club.amber)
    await club.restart(away=DAY)
    await play(club, club.amber, rounds=5)
    await club.restart(away=DAY)

    late = await play(club, club.amber, rounds=7)

    assert title(late).startswith("Daily deal 2") and "2 days in a row" in words(late) and "not in that" in words(late)
    assert "1 deal ·" in await club.leaderboard(mode="daily", period="month")
    await club.amber.click(late, label="Play today's deal")
    assert "Daily deal 3" in words(late) and "Yesterday's deal" not in buttons(late)


async def test_a_day_that_the_host_was_down_can_be_made_up_and_a_second_cannot(club):
    await play(club, club.amber)
    await club.restart(away=2 * DAY)
    board = await play(club, club.amber)
    assert "1 day in a row" in words(board)

    await club.amber.click(board, label="Yesterday's deal")
    await pick(club, club.amber, board)
    assert "3 days in a row" in words(board) and buttons(board) == ["Review", "Share"]

    await club.restart(away=2 * DAY)
    assert "Daily deals: 3 · Streak: 3 (best 3) · Average share of the best: " in await club.stats(club.amber)
    await club.restart(away=DAY)
    await play(club, club.amber, rounds=3)
    assert "Daily deals: 3 · Streak: 0 (best 3)" in await club.stats(club.amber)


async def test_a_day_has_one_deal_even_if_its_row_is_lost_and_a_stored_day_keeps_its_seed(club):
    before = words(await play(club, club.amber, rounds=0))
    await club.db.run("DELETE FROM daily_deals")
    await club.db.run("INSERT INTO daily_deals (day, secret) VALUES (2, 'from an earlier release')")
    await club.restart()
    assert words(await play(club, club.amber, rounds=0)) == before

    await club.restart(away=DAY)

    assert engine.fingerprint("from an earlier release") in words(await play(club, club.amber, rounds=0))


async def test_a_deal_is_counted_once(club, monkeypatch):
    counted, count = [], tactics.count_scores
    monkeypatch.setattr(tactics, "count_scores", lambda seed: counted.append(seed) or count(seed))
    await play(club, club.amber)
    await club.restart()

    await play(club, club.basil)

    assert len(counted) == 1


async def test_share_posts_once_in_a_channel_from_whichever_copy(club):
    copies = [await play(club, club.amber), await play(club, club.amber, rounds=0)]
    elsewhere = await play(club, club.amber, rounds=0, channel=club.guild.create_text_channel("lounge"))
    await club.amber.click(copies[0], label="Share")
    await club.restart()

    for copy in copies:
        assert "already" in refusal(await club.amber.click(copy, label="Share"))
    assert not (await club.amber.click(elsewhere, label="Share")).response.ephemeral


async def test_a_week_of_deals_adds_up_each_score_as_a_share_of_its_days_best(club):
    # The first day is a Thursday, so the week begins again on the fifth.
    shares = {"amber": [], "basil": [], "cleo": []}
    for day in range(6):
        for player, label in zip(club.players, ("High", "Low", "High")[: 2 + day % 2], strict=False):
            ending = await play(club, player, label)
            best = int(re.search(r"best possible was (\d+)", words(ending))[1])
            shares[player.name].append((day, 100 * score(ending) / best))
        await club.restart(away=DAY if day < 5 else 0)

    for period, first_day in (("week", 4), ("month", 0)):
        totals = {name: [share for day, share in each if day >= first_day] for name, each in shares.items()}
        rows = re.findall(r"(\w+) · (\d+)% · (\d) deal", await club.leaderboard(mode="daily", period=period))
        expected = [(name, str(round(sum(each))), str(len(each))) for name, each in totals.items()]
        assert rows == sorted(expected, key=lambda row: -int(row[1]))
    today = (await club.say(club.dex, "war leaderboard", mode="daily")).response
    assert title(today) == "Daily deal 6 · Today" and "amber" in described(today) and "🔥\u00a06" in words(today)
    assert "crown" not in await club.stats(club.amber)


async def test_the_ending_names_the_leaders_and_leads_to_a_table_with_ones_own_place(club):
    first = await play(club, club.amber)
    [(picks, points)] = await club.db.run("SELECT picks, score FROM daily_tries")
    for user_id in range(1, 13):
        await club.db.run("INSERT INTO daily_tries VALUES (?, 1, ?, ?, 0)", user_id, picks, points + user_id)
        await club.db.run("INSERT INTO daily_places VALUES (?, 1, ?)", club.guild.id, user_id)
        await club.db.run("INSERT INTO members VALUES (?, ?, ?)", club.guild.id, user_id, f"p{user_id}")
    await club.db.run("INSERT INTO exclusions VALUES (?, 12)", club.guild.id)

    ending = words(await play(club, club.amber, rounds=0)).replace("\u00a0", " ")
    table = (await club.amber.click(first, label="Today's table")).response

    assert f"🥇 p11 {points + 11} 🥈 p10 {points + 10} 🥉 p9" in ending and "#12 of 12" in ending
    assert table.ephemeral and "p12" not in words(table) and "#10 p2" in words(table) and "#12 amber" in words(table)
    await club.amber.click(table, label="Next")
    assert "#11 p1" in words(table) and "p11" not in words(table)


@pytest.mark.parametrize("option", [{"by": "luck"}, {"period": "all"}, {"scope": "global"}, {"season": 1}])
async def test_the_table_refuses_an_option_that_it_has_no_use_for(club, option):
    assert "no option but" in refusal(await club.say(club.amber, "war leaderboard", mode="daily", **option))


async def test_a_first_deal_teaches_and_help_is_about_it_until_it_is_finished(club):
    assert "The blue cards are yours" in words(await play(club, club.amber, rounds=0))
    assert "All 13 rounds are played" in words((await club.say(club.amber, "war help")).response)

    await play(club, club.amber)
    assert title((await club.say(club.amber, "war help")).response) == "How to play War"
    await club.restart(away=DAY)
    assert "blue cards" not in words(await play(club, club.amber, rounds=0))


async def test_a_post_that_a_wrong_date_put_in_the_future_does_not_hold_up_the_next(club):
    await club.say(club.amber, "war-admin settings", daily=True)
    await play(club, club.amber)
    await club.db.run("UPDATE guilds SET daily_posted = 180")

    await club.restart(away=DAY)

    assert club.find("The best at")


async def test_deleting_your_data_gives_no_second_try_that_day(club):
    await play(club, club.amber, rounds=1)
    for player in (club.amber, club.basil):
        await press(club, player, "Delete my data", "Confirm")

    assert "after midnight" in refusal(await club.say(club.amber, "war daily"))
    assert "Low" in buttons(await play(club, club.basil, rounds=0))
    await club.restart(away=DAY)
    today = await play(club, club.amber, rounds=0)
    assert buttons(today) == ["Low", "Middle", "High"]
    assert "after midnight" in refusal(await click_late(club.amber, today.message, "war:daily-of:1"))
    await club.restart(away=DAY)
    assert not await club.db.run("SELECT 1 FROM daily_traces")


async def test_yesterdays_best_are_posted_once_where_that_is_on_and_somebody_played(club):
    def posts():
        return [each for each in club.channel.history() if "The best at" in words(each)]

    await play(club, club.basil)
    await club.restart(away=DAY)
    await club.wait(70)
    assert not posts()
    await club.restart(away=DAY)
    await club.say(club.amber, "war-admin settings", daily=True)
    best = max([score(await play(club, club.basil)), score(await play(club, club.cleo, "Low"))])
    await play(club, club.dex, rounds=2)

    for _ in range(2):
        with club.failing_posts():
            await club.restart(away=DAY)
        await club.wait(70)

    [post] = posts()
    assert re.search(rf"deal 3\n🥇 \w+ · {best} points\n🥈", words(post)) and "dex" not in words(post)
    assert buttons(post) == ["Play today's deal", "Today's table"]


async def test_it_shows_its_deadline_its_last_two_rounds_and_an_exclusion_and_counts_as_use(club):
    await club.say(club.amber, "war-admin exclude", player=club.basil)
    await club.without_pictures()
    midnight = int(club.env.now().timestamp() // DAY + 1) * DAY
    assert f"closes <t:{midnight}:R>" in words(await play(club, club.basil, rounds=0))

    ending = words(await play(club, club.basil))

    assert len(re.findall(" beat | tied with ", ending)) == 2 and "taken basil off" in ending
    assert "This week: 1 game · 1 player" in words((await club.say(club.amber, "war-admin settings")).response)


async def test_todays_deal_can_be_reached_from_an_unfinished_one_of_yesterday(club):
    await club.amber.click(await play(club, club.amber), label="Share")
    await play(club, club.basil, rounds=1)
    await club.restart(away=DAY)

    assert "Play today's deal" in buttons(await play(club, club.basil, rounds=1))
    assert "Daily deal 2" in words((await club.click(club.basil, "Play today's deal")).response)


async def test_somebody_elses_deals_are_shown_only_in_a_server_where_they_opened_one(club):
    board = (await club.amber.user.slash("war daily")).response
    await pick(club, club.amber.user, board)
    assert "Daily deals" not in words((await club.say(club.basil, "war stats", player=club.amber)).response)

    await play(club, club.amber, rounds=0)

    assert "Daily deals: 1" in words((await club.say(club.basil, "war stats", player=club.amber)).response)


async def test_share_is_refused_where_only_the_player_would_see_it(club):
    ending = await play(club, club.amber)

    def as_a_user_install_where_apps_answer_privately(event, payload):
        if event == "INTERACTION_CREATE":
            payload.update(guild_id="77", authorizing_integration_owners={"1": str(club.amber.id)})
            payload["member"]["permissions"] = "0"

    club.env.backend.subscribers.insert(0, as_a_user_install_where_apps_answer_privately)
    assert "Only you would see" in refusal(await club.amber.click(ending, label="Share"))

    club.env.backend.subscribers.remove(as_a_user_install_where_apps_answer_privately)
    assert not (await club.amber.click(ending, label="Share")).response.ephemeral


async def test_a_button_from_an_earlier_round_or_a_closed_deal_picks_nothing(club):
    board = await play(club, club.amber, rounds=2)
    before = words(board)

    await click_late(club.amber, board.message, "war:daily-pick:1:1:L")
    assert words(board) == before

    await club.restart(away=2 * DAY)
    assert "is over" in refusal(await club.amber.click(board, label="High"))


async def test_the_command_resumes_yesterdays_try_only_while_it_is_the_one_in_progress(club):
    await play(club, club.amber, rounds=2)
    await play(club, club.basil, rounds=0)
    await play(club, club.cleo)
    await club.restart(away=DAY)

    async def days():
        return [re.search(r"Daily deal (\d)", words(await play(club, each, rounds=0)))[1] for each in club.players[:3]]

    assert await days() == ["1", "2", "2"]
    await club.amber.click(board := await play(club, club.amber, rounds=0), label="Play today's deal")
    await pick(club, club.amber, board, rounds=1)
    assert await days() == ["2", "2", "2"]


async def test_a_share_that_discord_fails_can_be_tried_again(club, logged_errors):
    ending = await play(club, club.amber)
    club.env.inject_error("POST", "/interactions/*", status=400, times=1)
    await club.amber.click(ending, label="Share")

    assert not (await club.amber.click(ending, label="Share")).response.ephemeral
    logged_errors.clear()


async def test_yesterdays_unfinished_deal_is_what_help_explains_and_what_todays_ending_offers(club):
    await play(club, club.amber, rounds=2)
    await club.restart(away=DAY)
    assert "All 13 rounds are played" in words((await club.say(club.amber, "war help")).response)

    await club.amber.click(board := await play(club, club.amber, rounds=0), label="Play today's deal")
    await pick(club, club.amber, board)

    assert "Yesterday's deal" in buttons(board)


async def test_the_best_streak_is_the_longest_and_deals_from_before_scores_were_counted_get_theirs(club):
    await play(club, club.amber)
    await club.db.insert("daily_tries (day, user_id, picks, score)", [(day, club.amber.id, "", 1) for day in (-4, -3)])
    await club.db.run("UPDATE daily_deals SET ways = NULL, best = NULL")
    await club.restart()
    await club.wait(5)

    assert "Streak: 1 (best 2) · Average share of the best" in await club.stats(club.amber)
