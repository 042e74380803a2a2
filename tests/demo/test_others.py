"""The players who play by themselves."""

import pytest

from bot.demo import backstage
from bot.demo.messages import path_of
from bot.demo.visit import Outdated
from tests.demo.driving import battle, offered, press, start, until, wait


@pytest.mark.parametrize("name", ["duel", "table"])
async def test_they_sit_down_and_flip_but_never_turn_the_visitors_card(visit, name):
    await start(visit, name)
    await wait(visit, 30)
    assert battle(visit) == 0

    await press(visit, "flip")
    assert battle(visit) == 1


async def test_they_answer_a_typed_flip_without_their_usual_pause(visit):
    await start(visit, "duel")
    await visit.send(visit.world.channel.id, "/war flip")
    await wait(visit, 2)

    assert battle(visit) == 1


async def test_a_flip_that_is_pressed_while_auto_repaints_still_reaches_the_bot(visit):
    await start(visit, "bot")
    board, stale = offered(visit, "flip")[0]
    await press(visit, "auto")
    await wait(visit, 2)
    assert "▶️" in visit.world.channel.last_message.embeds[0].description

    await visit.press(board.id, stale)

    assert "▶️" not in visit.world.channel.last_message.embeds[0].description


async def test_a_seat_that_the_visitor_takes_waits_and_the_one_left_does_not_flip_twice(visit):
    await start(visit, "duel")
    await press(visit, "flip")
    await visit.sit(visit.world.players[1].id)
    await wait(visit, 30)
    assert battle(visit) == 0

    await visit.sit(visit.world.players[0].id)
    await wait(visit, 4)
    assert battle(visit) == 1


async def test_they_skip_to_war_with_the_visitor_and_then_wait(visit):
    await start(visit, "duel")
    await press(visit, "skip")
    await wait(visit, 2)
    reached = battle(visit)
    await wait(visit, 30)

    assert battle(visit) == reached > 1


async def test_a_visitor_on_auto_is_not_held_up(visit):
    await start(visit, "table")
    await press(visit, "auto")
    await until(visit, lambda: offered(visit, "rematch"), 120)

    await press(visit, "rematch")
    await until(visit, lambda: offered(visit, "flip"), 10)
    assert battle(visit) == 0


async def test_a_game_can_be_watched_to_its_end(visit):
    await start(visit, "watch")
    await until(visit, lambda: offered(visit, "rematch"), 120)

    for player in visit.world.players:
        assert not [message for message in visit.world.channel.history(viewer=player) if message.flags.ephemeral]


async def test_a_tournament_starts_itself_and_is_played_in_threads(visit):
    await start(visit, "tournament")
    await until(visit, lambda: len(offered(visit, "replay")) == 3, 1200)

    assert [channel.is_thread for channel in visit.channels.values()] == [False, True, True]


async def test_a_typed_tournament_waits_for_its_host(visit):
    await visit.send(visit.world.channel.id, "/war tournament")
    await wait(visit, 20)
    assert not offered(visit, "flip")

    await press(visit, "begin")
    await wait(visit, 2)
    assert len(offered(visit, "flip")) == 2


async def test_old_messages_and_pictures_are_forgotten(visit, monkeypatch):
    monkeypatch.setattr(backstage, "KEPT_MESSAGES", 2)
    await start(visit, "duel")
    first, stale = offered(visit, "flip")[0]
    await press(visit, "flip")
    await wait(visit, 61)

    messages = visit.messages[visit.world.channel.id]
    assert len(messages) == 2 and not visit.world.env.http_requests
    assert visit.backstage.file(path_of(messages[-1].attachments[0]))
    assert visit.backstage.file(path_of(first.attachments[0])) is None
    with pytest.raises(Outdated):
        await visit.press(first.id - 1, stale)


async def test_those_without_a_seat_predict_and_the_visitor_can_too(visit):
    await start(visit, "watch")
    await press(visit, "predict")
    await press(visit, "call")
    await wait(visit, 25)

    callers = await visit.world.db.run("SELECT name FROM predictions ORDER BY name")
    assert [name for (name,) in callers] == ["amber", "basil"]


async def test_rivals_leave_time_to_use_the_menu_of_modes_and_then_accept(visit):
    await visit.send(visit.world.channel.id, "/war challenge @basil")
    await wait(visit, 7)
    [(message, menu)] = offered(visit, "mode")

    await visit.choose(message.id, menu, ["tactics"])

    await until(visit, lambda: offered(visit, "pick"), 3)
