"""In every language, a picture's names and labels are drawn whole, or something that can be drawn stands in."""

import pytest

from bot import art
from bot.discord_ui.features.seasons import podium_frame
from bot.discord_ui.features.subjects import frame_of
from bot.discord_ui.features.tournaments.champion import champion_frame
from bot.discord_ui.localizer import Localizer
from bot.model.gathering.bracket import bracket_of, champion_of
from bot.model.gathering.tournament import Tournament
from bot.model.player import Player
from bot.model.records.leaderboard import Podium, Standing
from bot.model.records.results import Tally
from bot.model.settings import GuildSettings
from tests.text import extremes
from tests.text.extremes import FULLEST_SETUP, every_language, stages


@pytest.fixture
def labels(monkeypatch):
    """All that the pictures were given."""
    given = []
    monkeypatch.setattr(art, "draw_bracket", lambda rounds, headings: given.extend(headings))
    monkeypatch.setattr(
        art,
        "draw_podium",
        lambda heading, steps, own=None, **_: given.extend([heading, *(s.detail for s in steps if s.detail)]),
    )
    return given


@every_language
def test_every_label_has_signs_that_can_be_drawn_and_words_that_the_message_repeats(language, labels):
    people = extremes.players(4)
    start = Tournament(1, 1, extremes.place(language), FULLEST_SETUP, extremes.seed(0), people, True)
    *_, finished = stages(start)
    podium = Podium(3, [Standing(1, people[0], Tally(wins=7))], 1, 1, (), None, role_given=False)
    season = podium_frame(Localizer(language), podium, GuildSettings())
    opening = frame_of(bracket_of(start))

    for frame in (opening, champion_frame(Localizer(language), champion_of(finished, True, False)), season):
        frame.picture.draw()

    assert [label.signs for label in labels] == ["4 → 2", "2 → ♛", "★ ♛ ★", "★ ♛ ★", "★ × 7"]
    assert all(art.can_draw(label.signs) for label in labels)
    assert art.in_forms_of(language, opening.fields[0].name) == labels[0].words
    assert "3" in season.title and "7" in season.text


@every_language
def test_every_language_has_words_in_its_pictures(language):
    say = Localizer(language)
    words = [say("champion-heading"), say("leaderboard-season", season=3), say("count-wins", count=7)]
    words += map(
        say, ("pick-low", "pick-middle", "pick-high", "card-wins", "card-losses", "card-draws", "stats-streak")
    )
    words += [say("podium-more", count=12), say("choice-period-season"), say("leaderboard-week")]
    words += [say("bracket-round", matches=2**n, players=2 * 2**n) for n in range(6)]
    assert all(map(art.can_draw, words))


@pytest.mark.parametrize(
    ("names", "drawn"),
    [
        (("Аня", "Γιώργος"), ("Аня", "Γιώργος")),
        (("さくら", "Taro太郎"), ("さくら", "Taro太郎")),
        (("Аня 🌸", "علي"), ("Аня 🌸", "user1")),
        (("Anuअनु", "★"), ("user0", "user1")),
        (("Sam🔥", "Sam💧"), ("user0", "user1")),
    ],
)
def test_the_username_stands_in_for_a_name_that_cannot_be_spelt_or_told_apart(names, drawn):
    players = [Player(n, name, username=f"user{n}") for n, name in enumerate(names)]
    assert Localizer("en").drawn_names(players) == drawn
