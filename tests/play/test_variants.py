"""Every option, played through Discord to the result that its seed gives, and told as it happens."""

import pytest

from bot.engine import Rules
from tests.effort import sample
from tests.play.club import is_final, refusal, title, words

OPTIONS = [
    {},
    {"jokers": True},
    {"addition": True},
    {"winnings": "bottom"},
    {"winnings": "mixed"},
    {"short": "last-card"},
    {"wars": 2},
    {"rounds": 7},
    {"players": 3},
    {"players": 3, "fighters": "everyone", "short": "last-card"},
    {"players": 4},
    {"players": 4, "jokers": True, "addition": True, "winnings": "mixed", "wars": 3},
]


@pytest.mark.parametrize("options", sample(OPTIONS[::-1], one_in=3), ids=str)
async def test_each_option_plays_to_the_result_of_its_seed(club, options):
    rules = Rules(**options)
    seated = club.players[: rules.players]
    await club.start(*seated, minutes=0, **{name: value for name, value in options.items() if name != "players"})
    await club.flip(*seated)
    for player in seated:
        if not is_final(club.board()):
            await club.click(player, "Auto")

    await club.assert_seed_agrees(await club.finish(), seated, rules)


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ({"mode": "quick"}, "all the cards, first to 3 wars, or most cards after 15 minutes"),
        ({"mode": "blitz"}, "all the cards, or most cards after 15 rounds\n"),
        ({"mode": "marathon", "addition": True}, "To win: all the cards · addition"),
        ({"mode": "quick", "wars": 5, "minutes": 0}, "all the cards, or first to 5 wars\n"),
    ],
)
async def test_an_option_overrides_its_mode(club, options, line):
    assert line in words((await club.say(club.amber, "war open", **options)).response)


async def test_help_explains_the_table_at_hand(club):
    assert "Two jokers" not in words((await club.say(club.cleo, "war help")).response)
    await club.start(jokers=True, short="last-card")

    reply = (await club.say(club.cleo, "war help")).response

    assert reply.ephemeral and "Two jokers" in words(reply) and "fight with your last card" in words(reply)


async def test_the_spare_card_waits_in_the_centre_and_goes_to_the_first_winner(club):
    await club.start(*club.players[:3])
    assert "1 card waits in the centre" in words(club.board())

    assert "That includes the spare card" in await club.flip(*club.players[:3])


async def test_addition_shows_the_sums(club):
    await club.without_pictures()
    await club.stacked("2 9 5", "A 3 4", addition=True, wars=2)

    board = await club.flip()

    assert "2♠ + 9♠ = 11" in board and "17 beats 11" in board and "0/2 wars" in board


async def test_a_low_seat_sits_the_war_out_and_a_short_one_is_knocked_out(club):
    await club.stacked("K 2 3 4 9 5", "K 2 3 4 8 5", "5 2", "K 2")

    board = await club.flip(*club.players)

    assert "cleo sits this war out" in board and "dex has 1 card, and a war takes 4" in board
    assert "Waiting for amber and basil." in board
    assert "already out" in refusal(await club.click(club.dex, "Auto"))


async def test_everyone_fights_when_the_table_says_so(club):
    await club.stacked("K 2 3 4 9", "K 2 3 4 8", "5 2 3 4 A", fighters="everyone")

    assert "Everyone fights" in await club.flip(*club.players[:3])
    await club.flip(*club.players[:3])
    await club.wait(3)
    assert title(club.board()) == "🏆 cleo wins!"


async def test_a_last_card_a_reshuffle_and_running_out_are_told(club):
    await club.stacked("8 A", "8 2 3 4 5 6 7", "2", short="last-card")
    await club.flip(*club.players[:3])

    war = await club.flip()
    assert "amber is too short for a full war" in war and "cleo has run out" in war
    assert "amber reshuffles" in await club.flip()


async def test_a_shared_lead_plays_on(club):
    await club.stacked("A 2 9", "K 3 4", rounds=2, winnings="bottom")
    await club.flip()

    assert "the lead is shared" in await club.flip()
    assert "amber holds most cards after 3 rounds" in await club.flip()


async def test_when_both_are_short_the_board_says_why_one_wins(club):
    await club.stacked("8 2 3", "8 A")

    await club.flip()
    await club.wait(3)

    assert "amber is short too, but would run out last" in await club.last_round()


async def test_a_war_that_nobody_can_fight_is_not_called_decided(club):
    await club.stacked("K 2", "K 2", "3 9 4", "3 8 4")

    assert "6 cards stay in the centre" in await club.flip(*club.players)
    assert "decided" not in title(club.board())


async def test_the_final_board_has_the_deciding_cards_after_a_jump(club):
    await club.without_pictures()
    await club.stacked("K Q J", "2 3 4")

    assert "amber · 6 cards · J♠\n🔶 basil · 0 cards · 4♥" in words(await club.finish())


async def test_peace_with_one_down_across_a_restart(club):
    await club.stacked("8 A 3 K", "8 2 9 Q", peace=True, down=1)
    await club.flip()
    await club.restart()

    assert "amber takes the war and 6 cards: 3 beats 9" in await club.flip()
