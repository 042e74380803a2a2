"""Badges, from the final board to `/war stats`."""

import re

from bot import engine
from tests.play.club import buttons, game_id, words


def plain(message):
    return words(message).replace("\u00a0", " ")


async def to_earn(club, player):
    """By the button on somebody else's card, which gives away nothing of theirs."""
    card = (await club.say(club.dex, "war stats")).response
    answer = (await player.click(card, label="My badges to earn")).response
    assert answer.ephemeral and player.name in words(answer)
    return plain(answer)


async def test_a_badge_is_announced_once_and_kept_and_the_rest_are_listed(club):
    assert "🌱 Win a game\n" in await to_earn(club, club.amber)
    assert "amber earns 🌱 First Win" in plain(await club.beat(club.amber, club.basil))

    await club.restart()

    assert "earns" not in plain(await club.beat(club.amber, club.basil))
    stats, goals = await club.stats(club.amber), await to_earn(club, club.amber)
    assert "Badges: 1 of 12: 🌱 First Win" in stats and "triple war" not in stats
    assert "Win a game" not in goals and "Win a triple war" in goals and "Finish 50 games · 2 of 50" in goals


async def test_a_game_against_the_bot_earns_them(club):
    await club.stacked("8 2 9 3 7 4 K", "8 AH 9 AD 7 AC 5", guests=(club.bot,), down=1)
    await club.click(club.amber, "Auto")

    assert "amber earns 🌱 First Win, 🔥 Triple War and 🦝 Ace Thief" in plain(await club.finish())


async def test_a_long_shot_earns_badges_for_the_winner_and_for_a_watcher_who_believed(club, monkeypatch):
    # Amber falls to 1% in this deal, and wins.
    deal = engine.deal
    for module in (engine, engine.replays):
        monkeypatch.setattr(module, "deal", lambda _, rules: deal(f"{451:032x}:1", rules))
    await club.start(mode="blitz")
    for _ in range(8):
        await club.flip()
    await club.predict(club.cleo, club.amber)
    for _ in range(3):
        await club.flip()
    assert "Predict" not in buttons(club.board())
    await club.restart()
    for player in (club.amber, club.basil):
        await club.click(player, "Auto")

    final = plain(await club.finish())

    assert "amber won from odds of 1%" in final and re.search(r"Called it: cleo \(1\d%\)", final)
    assert "amber earns 🌱 First Win and 🎲 Long Shot" in final and "cleo earns 🎯 Bold Call" in final


async def test_a_void_takes_back_what_that_game_earned_and_no_more(club):
    await club.beat(club.amber, club.basil)
    finals = [await club.beat(club.amber, club.cleo) for _ in range(4)]
    assert "amber earns ⚡ On a Roll" in plain(finals[-1])

    await club.moderate("void", game=game_id(finals[-1]))

    assert "Badges: 1 of 12: 🌱 First Win" in await club.stats(club.amber)
    assert "amber earns ⚡ On a Roll" in plain(await club.beat(club.amber, club.cleo))


async def test_a_seasons_leader_is_crowned_once(club):
    announcements = []
    for _ in range(2):
        await club.beat(club.basil, club.cleo)
        await club.amber.click((await club.say(club.amber, "war-admin season")).response, label="Confirm")
        announcements.append(plain(club.last()))

    assert ["basil earns 👑 Crowned" in each for each in announcements] == [True, False]


async def test_when_a_first_win_is_voided_the_second_becomes_the_first(club):
    first, _ = [game_id(await club.beat(club.amber, club.basil)) for _ in range(2)]

    await club.moderate("void", game=first)

    assert "Badges: 1 of 12: 🌱 First Win" in await club.stats(club.amber)


async def test_the_tenth_right_prediction_makes_a_seer_and_a_voided_one_is_not_counted(club):
    async def predicted():
        await club.stacked("A", "2")
        await club.predict(club.cleo, club.amber)
        await club.flip()
        await club.wait(5)
        return club.board()

    nine = [await predicted() for _ in range(9)]
    await club.moderate("void", game=game_id(nine[0]))

    assert not any("Seer" in plain(final) for final in (*nine, await predicted()))
    assert "cleo earns 🔮 Seer" in plain(await predicted())
