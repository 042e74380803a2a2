import asyncio
from random import Random

from tests.wire import stress
from tests.wire.audit import check_one_board
from tests.wire.driver import ANSWER, BOT_EDIT, BOT_POST, PATIENCE, TOKEN_EDIT


async def test_kills_at_random_moments_lose_nothing(wire):
    await wire.launch()
    assert (await stress.kill_games(wire, Random(1), kills=3, pairs=4))["kills"] == 3


async def test_a_board_that_a_dying_bot_never_heard_of_takes_over_when_clicked(wire):
    await wire.launch()
    table = await wire.table()
    wire.discord.hold(ANSWER, after=True)
    await table.type_flip()
    await wire.crash()
    await table.flip()
    await check_one_board(table)
    assert table.board is table.boards[-1] and len(table.boards_ever) == 2


async def test_an_unshown_flip_is_still_shown_after_a_long_crash_loop(wire):
    await wire.launch()
    table = await wire.table(mode="marathon")
    for route in (ANSWER, TOKEN_EDIT, BOT_EDIT):
        wire.discord.drop(route, times=None)
    click = asyncio.create_task(table.click(table.players[0], "flip"))
    await wire.until(lambda: table.flips)
    click.cancel()
    await wire.discord.stop(kill=True)
    wire.write("UPDATE heartbeats SET at = at - 600")
    wire.write("UPDATE games SET origin = origin - 600, saved_at = saved_at - 600")
    await wire.launch()
    await wire.discord.stop(kill=True)
    wire.discord.calm()
    await wire.launch()
    await table.level()
    assert table.flips == 1


async def test_sigterm_amid_play_is_quiet_and_exits_0(wire):
    await wire.launch()
    assert (await stress.kill_games(wire, Random(2), kills=1, pairs=4, kill=False))["kills"] == 1


async def test_a_tournament_survives_kills_at_random_moments(wire):
    await wire.launch()
    assert (await stress.kill_tournament(wire, Random(3), kills=1))["games"] == 3


async def test_a_tournament_survives_kills_between_matches(wire):
    wire.shorten_countdown()
    await wire.launch()
    discord, people = wire.discord, wire.people(3)
    _, bracket = await wire.invite(people[0], discord.channel("cup"), "war tournament", rounds=1)
    for person in people[1:]:
        await discord.click(person, bracket, "Join")
    await discord.click(people[0], bracket, "Start")

    async def play_the_live_match():
        table = await wire.until(lambda: next(stress.tables_of(wire, people, "state = 'live'"), None))
        await table.level()
        await table.play_out()

    await wire.until(lambda: any(stress.tables_of(wire, people)))
    [semi_final] = stress.tables_of(wire, people)
    await semi_final.level()
    unsent_board = discord.hold(BOT_POST)
    await play_the_live_match()
    await unsent_board.reached(seconds=PATIENCE)
    await discord.stop(kill=True)

    # Discord makes the final's board, but the bot dies before it hears so.
    final_board = discord.hold(BOT_POST, after=True)
    await wire.launch()
    await final_board.reached(seconds=PATIENCE)
    await wire.crash()
    await play_the_live_match()
    assert (await stress.check_tournament(wire, people, bracket))["games"] == 2
