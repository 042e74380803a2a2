"""What holds for every combination of options, however the game is interrupted."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import engine
from bot.engine import Flipped, PotWon, Rules
from bot.engine.battle import next_play
from tests.effort import examples


def values_of(option):
    """Its default or one of its first 60 values: a round limit that no game reaches would test nothing."""
    return st.just(option.default) | st.sampled_from(option.values[:60])


rules = st.builds(Rules, **{option.name: values_of(option) for option in engine.OPTIONS})
seeds = st.integers(0, 10**9).map(str)
timers = st.none() | st.integers(1, 300)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=examples(120))


def positions(seed, rules, trouble):
    """Every position of a game played flip by flip, with forfeits and the timer at the rate `trouble`."""
    chance = random.Random(seed)
    game = engine.deal(seed, rules)
    yield game
    while not game.outcome:
        roll = chance.random()
        if roll < trouble and game.in_game:
            game, _ = engine.forfeit(game, chance.choice(game.in_game))
        elif roll < 2 * trouble and not game.script.time_up:
            game, _ = engine.time_up(game)
        else:
            game, _ = engine.flip(game, chance.choice([s for s in game.fighters if s not in game.flipped]))
        yield game


def cards_in(game):
    return sorted(card for pile in (*game.draw, *game.won, *game.laid, game.centre) for card in pile)


@seeded
@given(seeds, rules)
def test_no_card_is_made_or_lost_and_the_game_ends(seed, rules):
    whole_deck = sorted(engine.deck(rules.jokers))
    for game in positions(seed, rules, trouble=0):
        assert cards_in(game) == whole_deck
        # Past the limit, a lead stays shared only while the leaders' count falls.
        assert game.rounds <= rules.rounds + 54
    assert game.outcome


@settings(seeded, max_examples=examples(400))
@given(seeds, rules, st.sampled_from([0.01, 0.05, 0.3]))
def test_an_interrupted_game_rebuilds_exactly_and_no_quitter_wins(seed, rules, trouble):
    played = list(positions(seed, rules, trouble))
    for game in (random.Random(seed).choice(played), played[-1]):
        rebuilt = engine.rebuild(game.script, game.battles)
        assert (rebuilt.draw, rebuilt.won, rebuilt.outcome) == (game.draw, game.won, game.outcome)
        assert engine.odds(rebuilt._replace(flipped=game.flipped)) == engine.odds(game)
        assert len(set(cards_in(game))) == len(cards_in(game))
    assert not game.forfeited & {game.outcome.winner, *game.outcome.drawn}
    assert game.outcome.winner is not None or len(game.outcome.drawn) >= 2
    assert list(engine.replay(game.script))[-1][0].outcome == game.outcome


@settings(seeded, max_examples=examples(40))
@given(seeds, rules, st.booleans())
def test_the_public_view_names_only_cards_that_were_shown(seed, rules, cards_down):
    for game in positions(seed, rules, trouble=0.003):
        view = engine.public_view(game, cards_down=cards_down)
        if game.outcome:
            continue
        shown = {card for e in game.story if isinstance(e, Flipped) for play in e.plays for card in play.up}
        shown |= {card for e in game.story if isinstance(e, PotWon) for _, lost in e.captured for card in lost}
        if game.flipped:
            [battle] = [e for e in engine.step(game)[1] if isinstance(e, Flipped)]
            shown |= {card for play in battle.plays if play.seat in game.flipped for card in play.up}
        assert set(re.findall(r"'(\d+[SHDC]|[JQKA][SHDC]|X\d)'", repr(view))) <= shown


@settings(seeded, max_examples=examples(40))
@given(seeds, rules)
def test_the_public_view_is_the_same_whatever_the_unseen_cards_are(seed, rules):
    for game in positions(seed, rules, trouble=0.003):
        draw = tuple(pile if seat in game.flipped else pile[::-1] for seat, pile in enumerate(game.draw))
        other = game._replace(draw=draw, laid=tuple(pile[::-1] for pile in game.laid))
        if not game.flipped:
            other = other._replace(script=game.script._replace(seed="another"))
        assert engine.public_view(other, cards_down=True) == engine.public_view(game, cards_down=True)


def some_positions(seed, rules, trouble):
    """Pairs of a position and the cards that events have named by then: the first few, the last, and some between."""
    played, named, before = [], set(), None
    for game in positions(seed, rules, trouble):
        if before and game.battles > before.battles:
            named = named | cards_named(engine.step(before)[1])
        played.append((game, named))
        before = game
    return [*played[:4], *random.Random(seed).sample(played, min(20, len(played))), *played[-4:]]


def cards_named(events):
    shown = {card for e in events if isinstance(e, Flipped) for play in e.plays for card in play.up}
    return shown | {card for e in events if isinstance(e, PotWon) for _, lost in e.captured for card in lost}


def exchanged(game, cards, chance):
    """The same position with these cards in each other's places."""
    cards = sorted(cards)
    swap = dict(zip(cards, chance.sample(cards, len(cards)), strict=True))

    def piles(old):
        return tuple(tuple(swap.get(card, card) for card in pile) for pile in old)

    return game._replace(
        draw=piles(game.draw), won=piles(game.won), laid=piles(game.laid), centre=piles([game.centre])[0]
    )


@seeded
@given(seeds, rules, timers, st.sampled_from([0, 0.01, 0.1]))
def test_the_chances_of_the_seats_in_the_game_sum_to_one(seed, rules, timer, trouble):
    for game, _ in some_positions(seed, rules, trouble):
        odds = engine.odds(game, timer)
        alive = {game.outcome.winner} - {None} if game.outcome else set(game.in_game)
        assert len(odds) == rules.players and min(odds) >= 0
        assert {seat for seat, chance in enumerate(odds) if chance} == alive
        assert sum(odds) == pytest.approx(1 if alive else 0)


@seeded
@given(seeds, rules, timers, st.sampled_from([0, 0.01]))
def test_the_odds_are_the_same_whatever_the_unseen_cards_and_the_seed_are(seed, rules, timer, trouble):
    chance = random.Random(seed)
    for game, named in some_positions(seed, rules, trouble):
        assert game.seen <= named
        showing = [next_play(game, seat) for seat in game.flipped]
        unseen = set(engine.deck(rules.jokers)) - named - {card for play in showing for card in play.up}
        other = exchanged(game, unseen, chance)
        for other_ in (other, other._replace(script=game.script._replace(seed="another"))):
            # A flipped card that came from a reshuffle changes with the shuffle, and that is a public change.
            if [next_play(other_, seat) for seat in game.flipped] == showing:
                assert engine.odds(other_, timer) == engine.odds(game, timer)


@settings(seeded, max_examples=examples(60))
@given(seeds, rules, timers)
def test_the_odds_do_not_know_the_order_of_a_seats_cards_or_which_are_face_down(seed, rules, timer):
    chance = random.Random(seed)
    for game, _ in some_positions(seed, rules, trouble=0.003):
        other = game
        for seat in set(range(rules.players)) - game.flipped:
            hidden = {*game.draw[seat], *game.won[seat], *game.laid[seat]} - cards_named(game.story_so_far)
            other = exchanged(other, hidden, chance)
        assert engine.odds(other, timer) == engine.odds(game, timer)
