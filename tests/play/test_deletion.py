"""What goes with a person who deletes their data: games with nobody left, the ids of their DMs, and a role."""

import asyncio

from bot.discord_ui.features import seasons
from bot.store import personal
from tests.play.club import game_id, words
from tests.play.test_personal_data import columns_with
from tests.play.test_privacy import press
from tests.play.test_seasons import holders, role  # noqa: F401

ROLES = "/guilds/*/roles/*"


async def delete(club, *people):
    for person in people:
        await press(club, person, "Delete my data", "Confirm")


async def games(club):
    return [str(number) for (number,) in await club.db.run("SELECT id FROM games")]


async def test_a_game_alone_with_the_bot_goes_and_the_dms_id_with_it(club):
    alone = club.env.create_user("alone")
    board = (await alone.slash("war challenge", opponent=club.bot, mode="blitz")).response
    await alone.click(board, label="Auto")
    await club.wait(60)
    await alone.slash("war open")
    dm = await club.db.number("SELECT channel_id FROM games")

    message = (await alone.slash("war privacy")).response
    for label in ("Delete my data", "Confirm"):
        message = (await alone.click(message, label=label)).response
    await club.wait(10)

    assert not await games(club) and not await columns_with(club, dm, alone.id)


async def test_a_game_goes_with_the_last_person_who_played_or_predicted_it(club):
    unwatched = game_id(await club.beat(club.basil, club.cleo))
    club.stack("A", "2")
    await club.start(club.basil, club.cleo)
    await club.predict(club.dex, club.basil)
    await club.flip(club.basil, club.cleo)
    watched, stats = game_id(club.board()), await club.stats(club.dex)
    assert "1 right of 1" in stats

    await delete(club, club.basil)
    assert await games(club) == [unwatched, watched]
    await delete(club, club.cleo)
    assert await games(club) == [watched] and await club.stats(club.dex) == stats
    await delete(club, club.dex)

    assert not await club.db.run("SELECT 1 FROM games UNION SELECT 1 FROM seats UNION SELECT 1 FROM results")


async def test_a_tournament_keeps_its_champion_when_a_match_goes(club):
    await club.say(club.amber, "war tournament")
    for player in (club.basil, club.cleo):
        await club.click(player, "Join")
    await club.click(club.amber, "Start")
    [thread] = club.channel.threads
    loser, winner = (each for each in club.players if each.name in words(club.board(thread)))
    [champion] = (each for each in club.players[:3] if each not in (loser, winner))
    await club.forfeit(loser, thread)
    club.stack(*("A", "2")[:: 1 if f"🔵 {champion.name}" in words(club.board()) else -1])
    await club.restart()
    await club.wait(20)
    final = game_id(await club.finish())

    await delete(club, loser, winner)
    await club.restart()

    assert await games(club) == [final] and "🏆 Champion" in await club.stats(champion)
    assert not await columns_with(club, loser.id, winner.id)


async def crown(club, role, champion):  # noqa: F811
    await club.say(club.amber, "war-admin settings", role=role)
    await club.beat(champion, club.dex)
    await club.amber.click((await club.say(club.amber, "war-admin season")).response, label="Confirm")


async def test_a_champion_loses_the_role_through_an_outage_and_then_their_id_is_gone(club, role):  # noqa: F811
    await crown(club, role, club.basil)
    club.env.inject_error("DELETE", ROLES, status=503, times=None)
    await delete(club, club.basil)
    await club.restart(away=600)
    await delete(club, club.basil)
    await club.restart()
    assert await holders(club, role) == {"basil"} and not await personal.unscrubbed(club.db)

    club.env.backend.faults.clear()
    await club.wait(10)

    assert not await holders(club, role) and not await columns_with(club, club.basil.id)
    assert await personal.unscrubbed(club.db)


async def test_a_role_whose_giving_is_under_way_is_taken_back_too(club, role, monkeypatch):  # noqa: F811
    set_role, answered = seasons.set_role, asyncio.Event()

    async def answer_late(*request):
        await set_role(*request)
        await club.env.external_wait(answered.wait(), reason="Discord's answer")

    monkeypatch.setattr(seasons, "set_role", answer_late)
    await crown(club, role, club.basil)
    await delete(club, club.basil)
    assert await holders(club, role) == {"basil"}

    answered.set()
    await club.wait(10)

    assert not await holders(club, role)


async def test_somebody_who_comes_back_and_wins_the_role_again_keeps_it(club, role):  # noqa: F811
    await crown(club, role, club.basil)
    club.env.inject_error("DELETE", ROLES, status=503, times=None)
    await delete(club, club.basil)
    await crown(club, role, club.basil)

    club.env.backend.faults.clear()
    await club.wait(70)

    assert await holders(club, role) == {"basil"} and not await club.db.run("SELECT 1 FROM outbox")
