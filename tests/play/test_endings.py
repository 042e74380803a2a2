"""How wars and games end, as the channel sees it."""

import pytest

from tests.play.club import buttons, described, is_final, title, words

THREE_WARS = ("8 2 3 4 K 9 5 6 7 A 10 2D 3D 4D Q J", "8 2 3 4 5 9 6 7 10 J 10C 2C 3C 4C 5C 6C")


@pytest.mark.parametrize("typist_is_first", [True, False])
async def test_each_wars_ending_stays_when_one_types_and_the_other_presses(club, typist_is_first):
    await club.stacked(*THREE_WARS)
    moves = [lambda: club.say(club.amber, "war flip"), lambda: club.click(club.basil, "Flip")]
    await club.show_up()

    for _ in range(6):
        for move in moves if typist_is_first else reversed(moves):
            await move()
    await moves[not typist_is_first]()

    kept = [message for message in club.channel.history() if message.embeds and not buttons(message)]
    assert [title(message) for message in kept] == [f"Round {n} · The war is decided" for n in (1, 2, 3)]
    assert not [message for message in kept if "Waiting" in words(message)]


async def test_the_winning_war_has_its_frame_and_the_result_tells_the_blow(club):
    await club.stacked("5 2 3 4 9", "5 2 3 4 K")
    await club.flip()
    await club.flip()
    assert title(club.board()) == "Round 1 · The war is decided" and not buttons(club.board())
    assert "basil shows K♥" in described(club.board())

    await club.restart(away=60)
    await club.wait(3)

    final = words(club.board())
    assert "The last war: king beat 9, and basil took 10." in final
    assert final.index("🔶 basil · 10 cards") < final.index("🔵 amber · 0 cards")


async def test_a_forfeit_before_any_round_counts_no_rounds(club):
    final = words(await club.beat_by_forfeit(club.amber, club.basil))

    assert "basil forfeits before a round is played" in final and "0 rounds" not in final


async def test_waiting_is_made_up_in_rounds_when_time_is_up_and_the_board_says_so(club):
    await club.start(minutes=1)
    await club.show_up()
    await club.flip(club.basil)
    await club.wait(45)
    await club.flip(club.amber)
    assert "then +21 rounds for the waiting" in words(club.board())

    await club.wait(15)
    assert "Making up for the waiting, to round 2" in words(club.board()) or is_final(club.board())

    final = words(await club.finish())
    assert "played on past the timer" in final and "after 22 rounds" in final


async def test_house_rules_stay_on_the_board(club):
    await club.stacked("A 2 3", "4 5 6", peace=True)

    for _ in range(2):
        assert "peace: lowest wins" in await club.flip()
