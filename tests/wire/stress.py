"""Kills and storms. The suite runs a little of each, and `python -m bench.faults` a lot."""

import asyncio
from collections import Counter
from contextlib import suppress

from tests.wire.audit import check_finished, check_nothing_shown_is_lost, check_one_board
from tests.wire.driver import ANSWER, DEAL_ID, Table, secret
from tests.wire.reading import button_id, title

NO_ANSWER = (TimeoutError, ConnectionError)


def tables_of(wire, people, where="1"):
    """The stored games that these people sit at."""
    by_id = {int(person.id): person for person in people}
    for game in wire.rows(f"SELECT id, channel_id FROM games WHERE {where} ORDER BY id"):
        seats = [row[0] for row in wire.rows("SELECT user_id FROM seats WHERE game_id = ? ORDER BY seat", game["id"])]
        if by_id.keys() & seats:
            yield Table(wire, game["id"], wire.discord.channels[str(game["channel_id"])], list(map(by_id.get, seats)))


class Regulars:
    """Pairs who play game after game in their own channels, picking up wherever a crash left them."""

    def __init__(self, wire, rng, pairs):
        self.wire, self.rng, self.people = wire, rng, []
        self.channels = [wire.discord.channel("regulars") for _ in range(pairs)]
        self.most_flips = {}

    async def play(self, channel):
        while True:
            # With the bot dead, a click fails before it awaits anything, and this loop could never be cancelled.
            await asyncio.sleep(0)
            with suppress(*NO_ANSWER):
                table = self.live_in(channel) or await self.begin(channel)
                await table.level()
                while not table.over:
                    self.most_flips[table.id] = table.flips + 1
                    await table.flip()

    def live_in(self, channel):
        return next(tables_of(self.wire, self.people, f"state = 'live' AND channel_id = {channel.id}"), None)

    async def begin(self, channel):
        self.people += (players := self.wire.people(2))
        deal, rounds = secret(self.rng.random()), self.rng.randint(1, 25)
        return await self.wire.table(channel, players=players, deal=deal, mode="marathon", rounds=rounds)


async def interrupt(wire, work, seconds, *, kill=True):
    """Stop the bot while `work` is under way, and return its exit status."""
    tasks = [asyncio.create_task(job) for job in work]
    await asyncio.sleep(seconds)
    status = await wire.discord.stop(wire.discord.process, kill=kill)
    for task in tasks:
        task.cancel()
    for task in tasks:
        with suppress(asyncio.CancelledError):
            await task
    assert wire.value("PRAGMA integrity_check") == "ok"
    return status


async def kill_games(wire, rng, kills, pairs=6, *, kill=True):
    regulars, tally = Regulars(wire, rng, pairs), Counter()
    for _ in range(kills):
        status = await interrupt(wire, map(regulars.play, regulars.channels), rng.uniform(0.1, 0.7), kill=kill)
        assert kill or status == 0
        live = list(filter(None, map(regulars.live_in, regulars.channels)))
        for table in live:
            check_nothing_shown_is_lost(table)
            assert table.flips <= regulars.most_flips.get(table.id, 0)
        tally.update(kills=1, games_interrupted=len(live), of_them_unshown=sum(not t.is_level() for t in live))
        await wire.launch()
    for table in tables_of(wire, regulars.people):
        await table.level()
        await table.play_out()
        await check_finished(table)
        tally.update(games=1, flips=table.flips)
    return tally


async def kill_tournament(wire, rng, kills, entrants=4):
    """Play a knockout to its champion, killing the bot `kills` times on the way."""
    discord, people = wire.discord, wire.people(entrants)
    number, bracket = await wire.invite(people[0], discord.channel("cup"), "war tournament", rounds=3)
    for person in people[1:]:
        await discord.click(person, bracket, "Join")
    await discord.click(people[0], bracket, "Start", interaction_id=DEAL_ID)

    wire.shorten_countdown()
    interrupted = 0

    def state():
        return wire.value("SELECT state FROM tournaments WHERE id = ?", number)

    async def play():
        while state() != "finished":
            for table in tables_of(wire, people, "state = 'live'"):
                if table.is_level() and not table.counting_down:
                    with suppress(*NO_ANSWER):
                        await table.flip()
            await asyncio.sleep(0.02)

    for _ in range(kills):
        interrupted += state() == "live"
        await interrupt(wire, [play()], rng.uniform(0.0, 0.15))
        await wire.launch()
    await play()
    return Counter(kills=interrupted) + await check_tournament(wire, people, bracket)


async def check_tournament(wire, people, bracket):
    await wire.until(lambda: "champion" in title(bracket))
    matches, standing = list(tables_of(wire, people)), set(people)
    for table in matches:
        assert set(table.players) <= standing
        standing.remove(table.players[1 - (await check_finished(table)).winner])
        assert len(table.boards) == 1
    [champion] = standing
    assert f" {champion.name} " in title(bracket)
    return Counter(tournaments=1, games=len(matches))


async def at_once(wire, rng, actions):
    """Do everything together, with Discord taking the answers in a random order."""
    rng.shuffle(actions)
    for _ in actions:
        wire.discord.slow(ANSWER, rng.uniform(0, 0.1), after=rng.random() < 0.5)
    responses = await asyncio.gather(*actions, return_exceptions=True)
    wire.discord.calm()
    for response in responses:
        # A machine that is busy enough misses the three seconds. The game must be right even so.
        if isinstance(response, Exception) and not isinstance(response, TimeoutError):
            raise response
    return Counter(clicks=len(responses), unanswered=sum(isinstance(r, TimeoutError) for r in responses))


def press(table, player, action):
    return table.wire.discord.press(player, table.board, button_id(table.board.data, action))


async def storm_of_flips(wire, rng, tables, waves):
    """Every player triple-clicks Flip, so each wave is one battle. Then both forfeit while still flipping."""
    games = [await wire.table(deal=secret(rng.random()), mode="marathon") for _ in range(tables)]
    tally = Counter(games=tables)
    for wave in range(1, waves + 1):
        tally += await at_once(wire, rng, [press(t, player, "flip") for t in games for player in t.players * 3])
        for table in games:
            await wire.until(lambda table=table, wave=wave: table.flips >= 2 * wave and table.is_level())
            assert table.flips == 2 * wave
    confirms = [await table.ask_to_forfeit(seat) for table in games for seat in (0, 1)]
    flips = [press(table, player, "flip") for table in games for player in table.players]
    tally += await at_once(wire, rng, [confirm() for confirm in confirms * 2] + flips)
    for table in games:
        await check_finished(table)
        assert len(table.saved["forfeits"]) == 1
    return tally


async def storm_of_seats(wire, rng, tables):
    """Five people race for a table's last seat, while a challenged player accepts five times over."""
    discord, people, clicks, races = wire.discord, [], [], []
    for _ in range(tables):
        people += (group := wire.people(8))
        host, challenger, guest, *crowd = group
        _, table = await wire.invite(host, discord.channel("open"), "war open", players=2, rounds=1)
        _, challenge = await wire.invite(challenger, discord.channel("duel"), "war challenge", opponent=guest, rounds=1)
        clicks += [discord.press(person, table, button_id(table.data, "join")) for person in crowd]
        clicks += [discord.press(guest, challenge, button_id(challenge.data, "accept")) for _ in crowd]
        races.append(table.channel)
    tally = await at_once(wire, rng, clicks)
    await wire.until(lambda: len(list(tables_of(wire, people))) == 2 * tables)
    for table in tables_of(wire, people):
        await table.level()
        await check_one_board(table)
        await table.play_out()
        await check_finished(table)
    for channel in races if not tally["unanswered"] else ():
        await wire.until(lambda c=channel: sum("last seat" in m.data["content"] for m in discord.messages_in(c)) == 4)
    assert len(list(tables_of(wire, people))) == 2 * tables
    return tally + Counter(games=2 * tables)


async def storm_of_timers(wire, rng, tables):
    """Every table's time, and its patience with idle seats, runs out amid flips and forfeits."""
    games = [await wire.table(deal=secret(rng.random()), minutes=1) for _ in range(tables)]
    for table in games:
        await table.flip(2)
    confirms = [await table.ask_to_forfeit(rng.randrange(2)) for table in games[::2]]
    await wire.discord.stop(wire.discord.process)
    stopped_at = wire.value("SELECT max(at) FROM heartbeats")
    for table in games:
        wire.write(
            "UPDATE games SET origin = ? WHERE id = ?",
            stopped_at - 60 - table.saved["began_at"] + rng.uniform(0, 0.4),
            table.id,
        )
    await wire.launch()
    flips = [press(table, table.players[0], "flip") for table in games if button_id(table.board.data, "flip")]
    tally = await at_once(wire, rng, [confirm() for confirm in confirms] + flips)
    for table in games:
        while not table.over:
            if button_id(table.board.data, "flip"):
                await table.click(table.next_player, "flip")
        await check_finished(table)
        assert table.saved["forfeits"] or table.saved["time_up"]
        tally.update(games=1, ended_by_timer=not table.saved["forfeits"])
    return tally
