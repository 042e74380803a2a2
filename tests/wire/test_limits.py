"""Long rate limits, forced private replies, and people who could never answer."""

import asyncio

import pytest

from tests.standin import User
from tests.wire.audit import check_finished, check_one_board
from tests.wire.driver import ANSWER, PATIENCE, TOKEN_EDIT
from tests.wire.reading import title
from tests.wire.stress import check_tournament, tables_of

pytestmark = pytest.mark.asyncio(loop_scope="module")


def threads_of(channel):
    return f"POST /channels/{channel.id}/threads"


async def test_three_more_games_in_a_busy_channel_each_get_a_thread(running):
    discord, first = running.discord, await running.table(rounds=1)

    for player in running.people(3):
        await running.shown(await discord.slash(player, first.channel, "war challenge", opponent=discord.me))

    assert len(first.channel.threads) == 3
    await running.until(lambda: all(map(discord.messages_in, first.channel.threads)))


async def test_a_tournament_of_16_plays_its_eight_matches_at_once(running):
    discord, people, channel = running.discord, running.people(16), running.discord.channel("cup")
    _, bracket = await running.invite(people[0], channel, "war tournament", rounds=1)
    for person in people[1:]:
        await discord.click(person, bracket, "Join")

    await discord.click(people[0], bracket, "Start")

    await running.until(lambda: sum(match.is_level() for match in tables_of(running, people, "state = 'live'")) == 8)
    assert len(channel.threads) == 8


async def test_the_last_thread_in_a_bucket_is_played_in_and_the_next_player_is_told_why_not(running):
    discord, first, (lucky, late) = running.discord, await running.table(rounds=1), running.people(2)
    discord.buckets.resize(threads_of(first.channel), 1, 300)

    await running.shown(await discord.slash(lucky, first.channel, "war challenge", opponent=discord.me))
    [thread] = first.channel.threads
    await running.until(lambda: discord.messages_in(thread))
    refused = await discord.slash(late, first.channel, "war challenge", opponent=discord.me)

    assert "will not give me a thread" in await running.told(refused)
    assert [status for _, path, status in discord.requests if path.endswith(f"{first.channel.id}/threads")] == [200]


async def test_with_threads_limited_accept_is_told_why_and_works_once_the_channel_is_free(running):
    discord, first, (host, guest) = running.discord, await running.table(rounds=1), running.people(2)
    limit = discord.rate_limit(threads_of(first.channel), 145)
    _, invitation = await running.invite(host, first.channel, "war challenge", opponent=guest, rounds=1)

    for _ in range(3):
        assert "will not give me a thread" in await running.told(await discord.click(guest, invitation, "Accept"))
    await first.play_out()
    await discord.click(guest, invitation, "Accept")

    await running.until(lambda: title(invitation) == "Round 1")
    assert limit.hits == 1 and not first.channel.threads


async def test_with_threads_limited_a_tournament_plays_in_its_channel(running):
    discord, people, channel = running.discord, running.people(4), running.discord.channel("cup")
    discord.rate_limit(threads_of(channel), 145)
    _, bracket = await running.invite(people[0], channel, "war tournament", rounds=1)
    for person in people[1:]:
        await discord.click(person, bracket, "Join")
    await discord.click(people[0], bracket, "Start")

    for _ in range(3):
        match = await running.until(lambda: next(tables_of(running, people, "state = 'live'"), None))
        await match.level()
        # Sooner than wait out the final's countdown.
        await ((await match.ask_to_forfeit())() if match.counting_down else match.play_out())
        await running.until(lambda match=match: match.over)

    assert (await check_tournament(running, people, bracket))["games"] == 3


async def test_a_thread_that_comes_too_late_holds_nobody_up_and_is_archived(running):
    discord, first, [player] = running.discord, await running.table(), running.people(1)
    confirm, late = await first.ask_to_forfeit(), discord.hold(threads_of(first.channel))
    challenge = asyncio.create_task(discord.slash(player, first.channel, "war challenge", opponent=discord.me))
    await late.reached(seconds=PATIENCE)

    await confirm()
    await check_finished(first)
    response = await challenge
    assert "will not give me a thread" in await running.told(response)

    late.release()
    await running.until(lambda: [thread.archived for thread in first.channel.threads] == [True])


async def test_a_challenge_to_the_bot_sent_twice_in_a_busy_channel_is_one_game_in_one_thread(running):
    discord, first, [player] = running.discord, await running.table(rounds=1), running.people(1)

    await asyncio.gather(
        *(discord.slash(player, first.channel, "war challenge", opponent=discord.me) for _ in range(2))
    )

    [thread] = await running.until(lambda: first.channel.threads)
    [board] = await running.until(lambda: discord.messages_in(thread))
    assert board.pinged == {player.id}
    assert running.value("SELECT count(*) FROM seats WHERE user_id = ?", player.id) == 1


async def test_both_players_pressing_rematch_twice_at_once_start_one_game(running):
    discord, table = running.discord, await running.table(rounds=1)
    await table.play_out()

    await asyncio.gather(*(discord.click(player, table.board, "Rematch") for player in table.players * 2))

    def public():
        return [
            title(message)
            for message in discord.messages_in(table.channel)
            if message.data["embeds"] and not message.ephemeral
        ]

    await running.until(lambda: public()[1:] == ["Round 1"])
    assert len(list(tables_of(running, table.players))) == 2


async def test_when_an_answer_or_a_token_is_limited_the_bot_edits_the_board_itself(running):
    table = await running.table()
    running.discord.rate_limit(TOKEN_EDIT, 145)
    running.discord.rate_limit(ANSWER, 145, times=1)

    click = asyncio.create_task(table.click(table.players[0], "flip"))
    await running.until(lambda: table.flips == 1 and table.is_level())
    click.cancel()

    await (await table.ask_to_forfeit())()
    await check_finished(table)


async def test_a_board_too_old_to_edit_moves_to_a_new_message_at_once(running):
    table = await running.table()
    confirm, old = await table.ask_to_forfeit(), table.board
    fault = running.discord.fail(TOKEN_EDIT, 429, times=None, code=30046)

    await confirm()

    await running.until(lambda: table.over and table.is_level())
    assert table.board is not old and fault.hits == 1


async def test_a_reply_forced_to_be_private_leaves_the_public_board_in_charge(running):
    discord, table = running.discord, await running.table(rounds=2)
    public, table.channel.forces_private = table.board, True

    copy = await running.shown(await discord.slash(table.players[0], table.channel, "war flip"))
    await running.until(lambda: table.flips == 1 and table.is_level())
    await discord.click(table.players[1], copy, "Flip")
    await running.until(lambda: table.flips == 2 and table.is_level())

    await check_one_board(table)
    assert copy.ephemeral and table.boards == [public]
    await table.play_out()


@pytest.mark.parametrize(
    ("absent", "why"),
    [(User("gone", in_server=False), "not in this server"), (User("shut_out", sees_channels=False), "cannot see")],
)
async def test_a_challenge_to_someone_who_could_never_answer_is_refused(running, absent, why):
    [host], channel = running.people(1), running.discord.channel("general")

    assert why in await running.told(await running.discord.slash(host, channel, "war challenge", opponent=absent))


async def test_a_thread_is_archived_if_its_game_falls_through_while_it_is_being_made(running):
    discord, first, (host, guest) = running.discord, await running.table(), running.people(2)
    _, table = await running.invite(host, first.channel, "war open", players=2)
    making = discord.hold(threads_of(first.channel))
    joining = asyncio.create_task(discord.click(guest, table, "Join"))
    await making.reached(seconds=PATIENCE)

    await discord.click(guest, table, "Leave")
    making.release()

    assert "at least 2" in await running.told(await joining)
    await running.until(lambda: [thread.archived for thread in first.channel.threads] == [True])
