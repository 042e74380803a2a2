"""Who may be invited, and what people can do to an invitation."""

from dataclasses import replace
from statistics import median

import pytest

from bot import engine
from bot.model.errors import Refusal
from bot.model.game.setup import MODES, Mode
from bot.model.gathering import seating
from bot.model.gathering.invitation import Closed, Kind
from bot.model.player import Player
from bot.model.settings import GuildSettings
from tests.effort import examples
from tests.model.tables import AMBER, BASIL, BOT, CLEO, DEX, asker, invitation

CHALLENGE = invitation(Kind.CHALLENGE, AMBER, BASIL, CLEO)
OPEN = invitation(Kind.OPEN, AMBER, BASIL, capacity=3)


@pytest.mark.parametrize(
    ("answer", "before", "who", "reason"),
    [
        (seating.accept, CHALLENGE, DEX, "not-invited"),
        (seating.accept, CHALLENGE, AMBER, "own-challenge"),
        (seating.decline, CHALLENGE, DEX, "not-invited"),
        (seating.join, CHALLENGE, DEX, "not-invited"),
        (seating.join, seating.join(OPEN, CLEO), DEX, "too-late"),
        (seating.leave, OPEN, AMBER, "host-cannot-leave"),
        (seating.leave, OPEN, DEX, "not-joined"),
        (seating.cancel, OPEN, BASIL, "host-only"),
        (seating.ask_to_start, OPEN, BASIL, "host-only"),
        (seating.ask_to_start, CHALLENGE, AMBER, "too-few"),
        (seating.ask_to_start, replace(OPEN, kind=Kind.TOURNAMENT), AMBER, "too-few"),
    ],
)
def test_refusals(answer, before, who, reason):
    with pytest.raises(Refusal, match=reason):
        answer(before, who)


@pytest.mark.parametrize(
    ("answer", "before", "who"),
    [(seating.accept, CHALLENGE, BASIL), (seating.decline, CHALLENGE, BASIL), (seating.join, OPEN, CLEO)],
)
def test_answering_twice_is_answering_once(answer, before, who):
    assert answer(answer(before, who), who) == answer(before, who) != before


def test_a_challenge_closes_when_its_last_person_declines():
    smaller = seating.decline(invitation(Kind.CHALLENGE, AMBER, BASIL, CLEO, BOT), BASIL)
    assert (smaller.closed, smaller.capacity, smaller.declined) == (None, 3, (BASIL,))

    assert seating.decline(smaller, CLEO).closed is Closed.DECLINED


def test_withdrawing_calls_off_only_what_depends_on_that_person():
    assert seating.withdraw(OPEN, BASIL) == replace(OPEN, players=(AMBER,))
    assert seating.withdraw(OPEN, AMBER).closed is Closed.CANCELLED
    assert seating.withdraw(CHALLENGE, BASIL).closed is Closed.CANCELLED


def test_bots_after_the_first_are_numbered():
    players = seating.for_challenge(asker(), map(seating.Opponent, [BOT, BASIL, BOT]))

    assert [player.name for player in players] == ["amber", "Warbot", "basil", "Warbot 2"]


def test_a_rematch_leaves_out_whoever_has_deleted_their_data():
    players = AMBER, Player(None, ""), BOT, BASIL

    assert seating.for_rematch(asker(BASIL), players) == [AMBER, BOT, BASIL]


def test_the_host_of_a_rematch_stays_its_host_when_an_earlier_seat_declines():
    rematch = replace(CHALLENGE, host_seat=2, pending=(AMBER.id, BASIL.id))

    assert seating.decline(rematch, AMBER).host == CLEO


def test_a_host_replaces_only_their_own_invitation_of_the_same_sort():
    sign_up, basils = replace(OPEN, kind=Kind.TOURNAMENT), invitation(Kind.OPEN, BASIL)

    assert [CHALLENGE.replaces(older) for older in (OPEN, sign_up, basils)] == [True, False, False]
    assert [sign_up.replaces(older) for older in (OPEN, sign_up)] == [False, True]


@pytest.mark.parametrize(
    ("opponent", "reason"),
    [
        (seating.Opponent(BOT, is_other_bot=True), "other-bot"),
        (seating.Opponent(BASIL, in_server=False), "not-in-server"),
        (seating.Opponent(BASIL, sees_channel=False), "cannot-see"),
        (seating.Opponent(AMBER), "yourself"),
    ],
)
def test_who_cannot_be_challenged(opponent, reason):
    with pytest.raises(Refusal, match=reason):
        seating.for_challenge(asker(), [opponent])


def test_pictures_take_both_the_setting_and_the_permission():
    places = [asker(can_attach=can).place(GuildSettings(pictures=on)) for can, on in ((1, 1), (1, 0), (0, 1))]

    assert [bool(place.pictures) for place in places] == [True, False, False]


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.QUICK, Mode.BLITZ])
def test_an_invitation_says_about_how_many_taps_its_mode_takes(mode):
    setup = MODES[mode]
    games = (engine.play_out(engine.deal(f"{deal:032x}:1", setup.rules)) for deal in range(examples(400)))

    assert setup.usual_taps == pytest.approx(median(game.battles for game in games), rel=0.2)
