"""The daily deal."""

import json
import re

from typer.testing import CliRunner

from bot import cli, engine
from tests.play.club import buttons, refusal, seed_of, title, words
from tests.play.test_privacy import DAY, press


async def play(club, player, label="High", rounds=12, channel=None):
    board = (await club.say(player, "war daily", channel)).response
    for _ in range(rounds):
        await player.click(board, label=label)
        await club.wait(1)
    assert board.ephemeral
    return board


def score(board):
    return int(re.fullmatch(r"Daily deal \d+ · (\d+) points?", title(board))[1])


async def test_it_is_the_same_for_everyone_and_ranks_this_servers_players(club):
    await club.start()
    first, second, third = [
        await play(club, each, label) for each, label in zip(club.players, ("High", "High", "Low"), strict=False)
    ]

    assert score(first) == score(second) != score(third) and len(re.findall("[🟩🟥🟨]", words(first))) == 13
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
    assert title(in_dm) == title(ending) and "this server" not in words(in_dm) and buttons(in_dm) == ["Share"]


async def test_sharing_posts_one_line_with_no_cards_and_a_way_in(club):
    ending = await play(club, club.amber)

    shared = (await club.amber.click(ending, label="Share")).response

    assert not shared.ephemeral
    assert re.fullmatch(rf"[🟩🟥🟨]{{13}} · Daily deal 1 · amber · {score(ending)} points", words(shared))
    opening = (await club.basil.click(shared, label="Play today's deal")).response
    assert opening.ephemeral and title(opening).startswith("Round 1")


async def test_the_seed_is_shown_only_afterwards_and_gives_the_same_game(club):
    ending, unfinished = await play(club, club.amber), await play(club, club.basil, rounds=1)
    [(picks, secret)] = await club.db.run(
        "SELECT picks, secret FROM daily_tries JOIN daily_deals USING (day) WHERE score"
    )
    assert secret not in words(ending) + words(unfinished)
    await club.restart(away=DAY)

    assert "is over" in refusal(await club.basil.click(unfinished, label="Low"))
    seed = seed_of(next_day := await play(club, club.amber))
    checked = CliRunner().invoke(
        cli.app, ["replay", seed, "--mode", "tactics", "--all-rounds", "--picks", picks, "--json"]
    )

    assert engine.fingerprint(seed) in words(unfinished) and json.loads(checked.output)["points"][0] == score(ending)
    assert "2 days in a row" in words(next_day)
    await club.restart(away=2 * DAY)
    assert "1 day in a row" in words(await play(club, club.amber))


async def test_deleting_your_data_gives_no_second_try_that_day(club):
    await play(club, club.amber, rounds=1)
    for player in (club.amber, club.basil):
        await press(club, player, "Delete my data", "Confirm")

    assert "after midnight" in refusal(await club.say(club.amber, "war daily"))
    assert "Low" in buttons(await play(club, club.basil, rounds=0))
    await club.restart(away=DAY)
    assert "Low" in buttons(await play(club, club.amber, rounds=0))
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
    assert buttons(post) == ["Play today's deal"]


async def test_it_shows_its_deadline_its_last_two_rounds_and_an_exclusion_and_counts_as_use(club):
    await club.say(club.amber, "war-admin exclude", player=club.basil)
    midnight = int(club.env.now().timestamp() // DAY + 1) * DAY
    assert f"closes <t:{midnight}:R>" in words(await play(club, club.basil, rounds=0))

    ending = words(await play(club, club.basil))

    assert len(re.findall(" beat | tied with ", ending)) == 2 and "taken basil off" in ending
    assert "This week: 1 game · 1 player" in words((await club.say(club.amber, "war-admin settings")).response)
