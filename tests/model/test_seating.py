"""Who may be invited, and what people can do to an invitation."""

from dataclasses import replace
from statistics import median

import pytest

from bot import engine
from bot.model.errors import Refusal
from bot.model.game.moves import GiveUp
from bot.model.game.setup import MODES, Mode
from bot.model.gathering import seating
from bot.model.gathering.invitation import Closed, Kind, Schedule
from bot.model.place import Shards
from bot.model.player import FORMER_PLAYER, Player
from bot.model.settings import GuildSettings
from tests.effort import examples
from tests.model.tables import AMBER, BASIL, BOT, CLEO, DEX, asker, dealt, invitation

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


def test_a_watcher_challenges_the_winner_who_keeps_the_first_seat_and_never_a_former_player():
    def challenge(winner, players=(AMBER, BASIL)):
        board = dealt(players=players).play(1 - winner, GiveUp()).board()
        return [each.name for each in seating.against_winner(asker(CLEO), board)]

    assert [challenge(0), challenge(1)] == [["amber", "cleo"], ["cleo", "basil"]]
    assert challenge(1, (AMBER, BOT)) == ["cleo", "Warbot"]
    with pytest.raises(Refusal, match="no-winner"):
        challenge(0, (FORMER_PLAYER, BASIL))


def test_a_rematch_needs_a_rival_who_is_still_there():
    with pytest.raises(Refusal, match="game-over"):
        seating.for_rematch(asker(), (AMBER, FORMER_PLAYER))


def test_a_second_decline_changes_nothing_and_the_hosts_calls_it_off():
    declined = seating.decline(CHALLENGE, BASIL)

    assert seating.decline(declined, BASIL) == declined and seating.decline(CHALLENGE, AMBER).closed is Closed.CANCELLED


def test_a_double_click_removes_one_bot():
    table = invitation(Kind.OPEN, AMBER, capacity=4)
    for _ in range(2):
        table = seating.add_bot(table, AMBER, "Warbot")

    assert seating.remove_bot(seating.remove_bot(table, AMBER, seen=2), AMBER, seen=2).bots == 1
    assert table.can_change_mode


def test_the_mode_changes_only_before_anybody_has_agreed_and_its_own_mode_is_no_change():
    quick = seating.change_mode(CHALLENGE, AMBER, Mode.QUICK)

    assert seating.change_mode(quick, AMBER, Mode.QUICK) == quick and quick.setup.mode is Mode.QUICK
    for agreed in (OPEN, invitation(Kind.TOURNAMENT, AMBER)):
        with pytest.raises(Refusal, match="mode-agreed"):
            seating.change_mode(agreed, AMBER, Mode.QUICK)


def test_a_moderator_runs_anybodys_tournament_but_not_their_table():
    assert seating.cancel(invitation(Kind.TOURNAMENT, AMBER), DEX, is_moderator=True).over
    with pytest.raises(Refusal, match="host-only"):
        seating.cancel(OPEN, DEX, is_moderator=True)


def test_a_deletion_takes_only_its_own_person_from_an_invitation():
    sign_up = replace(invitation(Kind.TOURNAMENT, AMBER, BASIL), holder=CLEO, declined=(CLEO, DEX))

    assert seating.withdraw(sign_up, CLEO) == replace(sign_up, holder=None, declined=(DEX,))
    assert seating.withdraw(sign_up, BASIL).holder == CLEO
    assert seating.withdraw(CHALLENGE, BASIL).players == (AMBER, FORMER_PLAYER, CLEO)


ANNOUNCED = replace(invitation(Kind.TOURNAMENT, AMBER, BASIL, CLEO), schedule=Schedule(5000.0, False, weekly=True))


def test_a_late_check_in_gets_its_full_time_and_keeps_those_who_had_checked_in():
    opened = seating.open_check_in(ANNOUNCED, 100, 4400)
    held_up = seating.hold_up(seating.check_in(opened, BASIL, 1), 700, 5000, 60)
    again = seating.open_check_in(held_up, 900, 9000)

    assert (opened.pending, again.pending) == ((1, 2, 3), (1, 3))
    assert [(each.starts_at, each.expires_at, each.schedule.held_up) for each in (held_up, again)] == [
        (5060, 760, True),
        (9600, 1500, False),
    ]
    assert not ANNOUNCED.is_imminent and opened.is_imminent and not ANNOUNCED.full
    assert seating.expire(opened).closed is Closed.TOO_FEW
    assert [ANNOUNCED.is_missed(5000 + late) for late in (3599, 3601)] == [False, True]


def test_what_an_invitation_replaces_and_repeats():
    sign_up, quick = invitation(Kind.TOURNAMENT, AMBER), seating.change_mode(CHALLENGE, AMBER, Mode.QUICK)
    duel, open_of_two = invitation(Kind.CHALLENGE, AMBER, BASIL), invitation(Kind.OPEN, AMBER, BASIL)

    assert [sign_up.replaces(older) for older in (sign_up, ANNOUNCED, OPEN)] == [True, False, False]
    assert [OPEN.replaces(older) for older in (sign_up, CHALLENGE)] == [False, True]
    assert CHALLENGE.repeats(seating.decline(CHALLENGE, CLEO)) and not any(map(CHALLENGE.repeats, (duel, quick)))
    others = (ANNOUNCED, replace(sign_up, final=quick.setup), replace(sign_up, setup=quick.setup))
    assert invitation(Kind.TOURNAMENT, DEX).repeats(sign_up) and not any(map(sign_up.repeats, others))
    assert not duel.repeats(open_of_two)


@pytest.mark.parametrize(
    ("mode", "final", "options", "last"),
    [
        (None, None, {"jokers": None}, MODES[Mode.QUICK]),
        (Mode.CLASSIC, None, {}, None),
        (None, None, {"jokers": True, "wars": None}, None),
        (None, Mode.MARATHON, {}, MODES[Mode.MARATHON]),
        (None, Mode.MARATHON, {"rounds": 5}, MODES[Mode.MARATHON]),
        (None, Mode.TACTICS, {"jokers": True}, MODES[Mode.TACTICS]),
    ],
)
def test_a_finals_rules(mode, final, options, last):
    assert GuildSettings().for_tournament(mode, final, **options)[1] == last


def test_a_servers_mode_is_the_default_and_its_language_comes_before_discords():
    assert GuildSettings(mode=Mode.TACTICS).setup().mode is Mode.TACTICS
    assert GuildSettings(mode=Mode.QUICK).usual_war().mode is Mode.QUICK
    assert [asker().place(GuildSettings(language=each)).language for each in ("de", None)] == ["de", "en"]
    assert GuildSettings(language="de").place(1, 2).language == "de"


def test_the_host_is_asked_to_start_only_once_everybody_has_answered_and_somebody_declined():
    declined = seating.decline(CHALLENGE, BASIL)

    assert [each.awaits_host for each in (OPEN, declined, seating.accept(declined, CLEO))] == [False, False, True]


def test_a_place_belongs_to_its_servers_shard_or_to_the_process_that_heard_of_it():
    server, second = 5 << 22, Shards(2, (1,))
    askers = (asker(guild_id=server), asker(guild_id=None, botless_guild_id=server), asker(guild_id=None))
    places = [each.place(GuildSettings()) for each in askers]

    assert [each.shard_key for each in places] == [5, 5, 0]
    assert [second.claim(each).shard_key for each in places] == [5, 5, 1] and Shards().is_all and not second.is_all
