"""Knockouts, from the sign-up to the champion."""

import hmac
import re
from collections import Counter

import discord
import pytest

from bot import engine
from bot.engine import Rules
from bot.runtime.events import Events
from tests.effort import IS_LONG
from tests.play.club import buttons, is_final, refusal, seed_of, title, words


async def begin(club, size, threads="busy", **options):
    await club.say(club.amber, "war-admin settings", threads=threads, pictures=False)
    entrants = club.players[:size] + [club.member(f"entrant{n}") for n in range(size - 4)]
    bracket = (await club.say(club.amber, "war tournament", **options)).response
    for entrant in entrants[1:]:
        await entrant.click(bracket, label="Join")
    if size < 64:
        await club.amber.click(bracket, label="Start")
    await club.wait(2)
    return bracket, entrants


async def crowned(club, bracket, restart_every=None):
    for tick in range(1, 200):
        await club.wait(21)
        if "champion" in title(bracket):
            await club.wait(35)
            return re.fullmatch(r"🏆 (\w+) is the champion!", title(bracket))[1]
        if restart_every and tick % restart_every == 0:
            await club.restart(away=500)
    raise AssertionError("the tournament is stuck")


def boards(club):
    channels = (club.channel, *club.channel.threads)
    messages = [message for channel in channels for message in channel.history() if not message.flags.ephemeral]
    return sorted(
        (m for m in messages if m.embeds and re.search(r"Game \d+", words(m))), key=lambda message: message.id
    )


@pytest.mark.parametrize(
    ("size", "threads", "restart_every"),
    [
        (3, "busy", None),
        (3, "never", 1),
        (5, "busy", 1),
        (5, "never", None),
        (8, "busy", 2),
        (8, "never", 3),
        *([(16, "never", 20)] if IS_LONG else []),
    ],
)
async def test_with_nobody_clicking_a_tournament_finds_its_champion(club, size, threads, restart_every):
    bracket, entrants = await begin(club, size, threads)

    champion = await crowned(club, bracket, restart_every)

    matches = boards(club)
    assert len(matches) == size - 1 and all(map(is_final, matches))
    most_at_once = {3: 1, 5: 2, 8: 4}[size] if threads == "busy" else 0
    assert [club.is_archived(thread) for thread in club.channel.threads] == [True] * most_at_once
    assert matches[-1].channel.id == club.channel.id
    by_name, losers = {entrant.name: entrant for entrant in entrants}, []
    for match in matches:
        names = [re.search(rf"^{marker} (\w+)", words(match), re.MULTILINE)[1] for marker in "🔵🔶"]
        await club.assert_seed_agrees(
            match, [by_name[name] for name in names], Rules(wars=3) if match is matches[-1] else Rules(rounds=15)
        )
        losers += [name for name in names if f" {name} " not in title(match)]
    assert sorted([*losers, champion]) == sorted(by_name)
    posts = [r.json for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    results = club.posts("🏆 **")
    pings = [len(post["allowed_mentions"].get("users", ())) for post in posts if post not in results]
    assert pings == [2] * (size - 1) + [1] and len(results) == (size - 1).bit_length() - 1
    assert title(club.last()) == title(bracket) and club.last().content == by_name[champion].mention
    assert "titles" not in words((await club.say(by_name[champion], "war stats")).response)


async def test_a_rounds_matches_run_side_by_side_and_reveal_nothing_of_each_other(club):
    bracket, entrants = await begin(club, 8)
    before = words((await club.dex.click(bracket, label="Check the draw")).response)
    fingerprint = re.search(r"fingerprint: (\w+)", before)[1]
    assert [title(board) for board in boards(club)] == ["Quarter-final · Round 1"] * 4
    assert all(thread.mention in words(bracket) for thread in club.channel.threads)

    await crowned(club, bracket)

    seed = seed_of((await club.dex.click(bracket, label="Check the draw")).response)
    secret, start_id = seed.split(":")
    assert not re.search("[0-9a-f]{32}", words(bracket) + words(club.last()))
    assert engine.fingerprint(secret) == fingerprint
    assert sum(secret in repr(request) for request in club.env.http_requests) == 1
    expected = [hmac.digest(secret.encode(), f"{n}.1".encode(), "sha256").hex()[:32] for n in range(1, 8)]
    assert [await club.seed_behind(board) for board in boards(club)] == [f"{each}:{start_id}" for each in expected]
    drawn = engine.shuffle([str(entrant.id) for entrant in entrants], seed, "draw")
    names = {str(entrant.id): entrant.name for entrant in entrants}
    assert f"🔵 {names[drawn[0]]} " in words(boards(club)[0]) and f"🔶 {names[drawn[1]]} " in words(boards(club)[0])


async def test_a_forfeit_advances_the_opponent(club):
    bracket, entrants = await begin(club, 3, "never")
    quitter, other = (next(e for e in entrants if f"{marker} {e.name}" in words(club.board())) for marker in "🔵🔶")

    await club.forfeit(quitter)

    assert f"{other.name} goes through, as {quitter.name} withdrew" in words(bracket) and "has a bye" in words(bracket)
    assert title(club.board()) == "Final · Round 1" and other.name in words(club.board())


async def test_a_draw_is_dealt_again_without_a_second_ping(club, monkeypatch):
    deal, first_seed = engine.deal, []

    def first_deal_is_a_draw(seed, rules):
        first_seed[:] = first_seed or [seed]
        return engine.stack([["8S"], ["8H"]], rules, seed) if [seed] == first_seed else deal(seed, rules)

    monkeypatch.setattr(engine, "deal", first_deal_is_a_draw)
    monkeypatch.setattr(engine.replays, "deal", first_deal_is_a_draw)
    bracket, _ = await begin(club, 3)

    await crowned(club, bracket)

    assert Counter(title(board) == "Draw" for board in boards(club)) == {True: 1, False: 2}
    assert len(club.channel.threads) == 1 and len({await club.seed_behind(each) for each in boards(club)}) == 3
    posts = [r.json for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    pings = [len(post["allowed_mentions"].get("users", ())) for post in posts]
    assert pings == [2, 0, 0, 2, 1]  # the match, its new deal, the round's results, the final, the champion


async def test_a_crash_between_two_matches_loses_neither(club, monkeypatch):
    bracket, _ = await begin(club, 3, "never")
    with monkeypatch.context() as patch:
        patch.setattr(Events, "publish_soon", lambda *_: None)
        await club.finish()
    assert len(boards(club)) == 1

    await club.restart()

    await crowned(club, bracket)
    assert len(boards(club)) == 2


async def test_matches_wait_for_a_busy_channel_and_fall_back_to_it_if_threads_fail(club):
    await club.start(club.dex, club.bot, mode="blitz")
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await begin(club, 3)
    assert len(boards(club)) == 1 and "waits for the game in this channel" in words(club.find("Tournament"))
    assert [post["content"] for post in club.posts("waits for the game")] == [club.dex.mention]

    await club.finish()
    await club.wait(900)

    assert len(boards(club)) == 3 and "is the champion" in title(club.last())
    assert sum(request.path.endswith("/threads") for request in club.env.http_requests) == 1


@pytest.mark.parametrize("where", ["channel", "thread"])
async def test_an_admin_stops_the_tournament_and_its_matches(club, where):
    bracket, _ = await begin(club, 8)
    await club.forfeit(club.amber, next(each for each in club.channel.threads if "amber" in words(club.board(each))))

    await club.moderate("end", club.channel.threads[0] if where == "thread" else None)
    await club.wait(300)

    assert title(bracket) == "Tournament stopped" and buttons(bracket) == ["Check the draw"]
    assert [title(board) for board in boards(club)].count("Game stopped") == 3


async def test_sign_up_refusals(club):
    assert "needs a server" in refusal(await club.amber.user.slash("war tournament"))
    await club.say(club.amber, "war tournament", rounds=5)
    await club.click(club.basil, "Join")
    assert "at least 3" in refusal(await club.click(club.amber, "Start"))
    await club.click(club.cleo, "Join")
    await club.click(club.amber, "Start")

    assert "already has a tournament" in refusal(await club.say(club.dex, "war tournament"))
    assert "5 rounds left" in words(boards(club)[0])


async def test_status_brings_the_bracket_down_and_flip_points_to_ones_match(club):
    await begin(club, 4)

    assert title((await club.say(club.basil, "war status")).response) == "🏆 Tournament"
    assert "after 15 rounds" in words((await club.say(club.basil, "war help")).response)
    [thread] = [thread for thread in club.channel.threads if "basil" in words(club.board(thread))]
    assert thread.mention in refusal(await club.say(club.basil, "war flip"))


async def test_ending_a_game_on_the_side_leaves_the_tournament_running(club):
    await club.start(club.dex, club.bot)
    bracket, _ = await begin(club, 3)

    await club.moderate("end", label="Stop 1")

    assert title(club.board()) == "Game stopped" and await crowned(club, bracket)


async def test_of_two_sign_ups_in_a_channel_only_one_can_start(club):
    second = (await club.say(club.dex, "war tournament")).response
    for player in (club.basil, club.cleo):
        await player.click(second, label="Join")
    await begin(club, 3)

    assert "already has a tournament" in refusal(await club.dex.click(second, label="Start"))


async def test_a_tournament_is_refused_where_the_bot_could_not_post_its_matches(club):
    no_embeds = {club.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    channel = club.guild.create_text_channel("plain", overwrites=no_embeds)

    assert "post matches here" in refusal(await club.say(club.amber, "war tournament", channel))


async def test_a_match_names_its_stage_and_who_goes_through_and_offers_the_bracket(club):
    _, entrants = await begin(club, 4)
    thread = club.channel.threads[0]
    winner, loser = (entrant for entrant in entrants if entrant.name in words(club.board(thread)))
    assert title(club.board(thread)) == "Semi-final · Round 1"

    await club.forfeit(loser, thread)

    assert f"{winner.name} goes through: Final." in words(club.board(thread))
    assert buttons(club.board(thread)) == ["Replay", "Bracket"]
    for answer in (await club.click(loser, "Bracket", thread), await club.say(loser, "war bracket", thread)):
        assert answer.response.ephemeral and f"{winner.name} goes through" in words(answer.response)


@pytest.mark.parametrize("who", ["has a bye", "is in a match"])
async def test_an_entrant_withdraws_from_the_main_channel_who(club, who):
    bracket, entrants = await begin(club, 3)
    in_match = words(club.board(club.channel.threads[0]))
    leaver = next(entrant for entrant in entrants if (entrant.name in in_match) == (who == "is in a match"))

    await club.forfeit(leaver)
    assert refusal(await club.say(leaver, "war forfeit"))
    await club.restart()

    assert await crowned(club, bracket) != leaver.name
    assert len(boards(club)) == (1 if who == "has a bye" else 2)
    assert ("no finished games" if who == "has a bye" else "1 loss") in await club.stats(leaver)


async def test_a_thread_that_has_been_deleted_is_not_used_again(club):
    _, entrants = await begin(club, 8)
    first, *others = club.channel.threads
    for thread in (first, *others):
        if thread is others[-1]:
            club.env.backend.delete_channel(first.id)
        await club.forfeit(next(entrant for entrant in entrants if entrant.name in words(club.board(thread))), thread)

    assert [title(board) for board in boards(club)[-2:]] == ["Semi-final · Round 1"] * 2


async def test_an_entrant_with_a_bye_is_told_whom_they_wait_for(club):
    _, entrants = await begin(club, 3)
    match = words(club.board(club.channel.threads[0]))
    [resting] = [entrant for entrant in entrants if entrant.name not in match]

    told = refusal(await club.say(resting, "war flip"))

    assert "You play whoever comes through" in told
    assert all((entrant.name in told) != (entrant is resting) for entrant in entrants)
