"""A knockout's final, its champion, and what follows."""

import re

import pytest

from bot.demo.backstage import click_late
from tests.play.club import buttons, refusal, title, words
from tests.play.test_tournaments import begin, crowned


async def test_the_final_counts_down_in_the_main_channel_while_the_room_predicts(club):
    _, entrants = await begin(club, 3)
    [thread] = club.channel.threads
    finalist, loser = (entrant for entrant in entrants if entrant.name in words(club.board(thread)))
    await club.forfeit(loser, thread)
    await club.restart(away=300)

    assert "It starts <t:" in words(club.board()) and buttons(club.board()) == ["Predict"]
    assert "counting down" in refusal(await club.say(finalist, "war flip"))
    assert "backing" in words((await club.predict(loser, finalist)).response)
    assert title((await club.say(loser, "war bracket")).response) == "🏆 Tournament"
    await club.wait(20)
    assert "0/3 wars" in words(club.board()) and "Flip" in buttons(club.board())


async def test_a_final_that_finds_its_channel_busy_is_played_in_a_thread(club):
    await club.start(club.dex, club.bot)
    _, entrants = await begin(club, 3)
    [thread] = club.channel.threads
    await club.forfeit(next(entrant for entrant in entrants if entrant.name in words(club.board(thread))), thread)

    assert title(club.board(thread)) == "Final · Round 1" and "Flip" in buttons(club.board())
    assert title(club.last()) == "🏆 Tournament" and f"<#{thread.id}>" in words(club.last())


@pytest.mark.parametrize(
    ("options", "final"),
    [({}, "3 wars"), ({"jokers": True}, None), ({"rounds": 5, "peace": True, "final": "quick"}, "3 wars.*lowest wins")],
)
async def test_the_final_is_quick_unless_the_host_gives_rules(club, options, final):
    _, _, said = words((await club.say(club.amber, "war tournament", **options)).response).partition("The final")

    assert re.search(final, said) if final else not said


async def test_a_game_on_the_side_leaves_the_channel_free_for_the_final(club):
    await begin(club, 3)

    await club.start(club.dex, club.bot)

    assert "dex" in words(club.board(club.channel.threads[-1]))


async def test_a_restart_at_the_very_end_still_crowns_and_archives(club):
    _, entrants = await begin(club, 3)
    [thread] = club.channel.threads
    await club.forfeit(next(entrant for entrant in entrants if entrant.name in words(club.board(thread))), thread)
    with club.failing_posts():
        await club.forfeit(next(entrant for entrant in entrants if entrant.name in words(club.board())))
    assert "champion" not in title(club.last())

    await club.restart(away=600)
    await club.wait(40)
    await club.restart()

    crownings = [m for m in club.channel.history() if "last one standing" in words(m)]
    assert len(crownings) == 1 and "adds no title" in words(crownings[0]) and club.is_archived(thread)


async def test_the_bracket_and_the_champion_have_pictures(club):
    bracket = (await club.say(club.amber, "war tournament", rounds=1)).response
    for player in (club.basil, club.cleo):
        await player.click(bracket, label="Join")
    await club.amber.click(bracket, label="Start")
    first = await bracket.attachments[0].read()

    await crowned(club, bracket)

    assert len({first, await bracket.attachments[0].read(), await club.last().attachments[0].read()}) == 3


async def test_after_the_crowning_the_bracket_can_be_seen_and_the_tournament_run_again(club):
    bracket, _ = await begin(club, 4, jokers=True)
    champion = await crowned(club, bracket)
    [results] = [message.content for message in club.channel.history() if message.content.startswith("🏆 **Semi")]
    assert results.count(" beat ") == 2 and "\n" not in results and "runner-up" in words(club.last())
    await club.restart()

    assert champion in title((await club.say(club.dex, "war bracket")).response)
    sign_up = (await club.click(club.dex, "Run it again")).response
    assert "Join" in buttons(sign_up) and "jokers" in words(sign_up) and "dex" in title(sign_up)
    for player in (club.basil, club.dex):
        await club.click(player, "Run it again")
    [sign_up] = [message for message in club.channel.history() if "Join" in buttons(message)]
    assert "dex, basil" in words(sign_up)


@pytest.mark.parametrize("interruption", ["stop", "🔵", "🔶"])
async def test_a_final_that_is_showing_its_last_war_can_no_longer_be_stopped_or_given_up(club, interruption):
    club.stack("5 2 3 4 9", "5 2 3 4 K")
    bracket, entrants = await begin(club, 3, "never")
    while title(club.board()) != "Final · Round 1 · The war is decided":
        await club.wait(1)
    seated = {marker: next(e for e in entrants if f"{marker} {e.name}" in words(club.board())) for marker in "🔵🔶"}

    who = seated.get(interruption, club.amber)
    if interruption == "stop":
        await who.click((await club.say(who, "war-admin end")).response, label="Confirm")
    else:
        assert "is over" in refusal(await club.say(who, "war forfeit"))
        await click_late(who, club.board(), "war:confirm-withdraw:1")

    assert await crowned(club, bracket) == seated["🔶"].name and "ithdrew" not in words(bracket)
    assert f"with {seated['🔵'].name} the runner-up" in words(club.last())
