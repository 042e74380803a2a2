"""The card emoji's names, and getting them to Discord."""

from itertools import islice

import pytest

from bot import art, engine, text
from bot.discord_ui import app_ids
from bot.discord_ui.app_ids import AppIds, find_emoji
from bot.discord_ui.emoji_names import emoji_name, every_emoji


@pytest.mark.parametrize(
    ("card", "faces", "name"),
    [
        ("6C", "VDRA", "six_of_clubs"),
        ("10H", "JQKA", "ten_of_hearts"),
        ("QD", "JQKA", "queen_of_diamonds"),
        ("QD", "BDKA", "queen_of_diamonds_d"),
        ("KS", "BDKA", "king_of_spades"),
        ("QD", "ВДКТ", "queen_of_diamonds_de"),
        ("X1", "JQKA", "red_joker"),
        (None, "JQKA", "face_down"),
    ],
)
def test_an_emoji_is_named_in_words(card, faces, name):
    assert emoji_name(card, faces) == name


def test_no_language_gets_an_emoji_that_is_drawn_with_anothers_letter():
    drawn = every_emoji()
    for faces in (text.say(language, "card-letters") for language in text.languages()):
        for card in engine.deck(jokers=False):
            assert art.rank_letters(*drawn[emoji_name(card, faces)]) == art.rank_letters(card, faces)


def an_hour_later(line):
    line.time.jump(3600)
    line.standin.buckets.refill()


async def test_an_upload_uses_all_of_a_slow_bucket_and_goes_on_when_it_refills(line, monkeypatch):
    monkeypatch.setattr(art, "card_emoji", lambda *_: b"\x89PNG\r\n\x1a\n")
    some = dict(islice(every_emoji().items(), 39))
    monkeypatch.setattr(app_ids, "every_emoji", lambda: some)
    line.standin.buckets.resize("POST */emojis", 20, 3600)
    ids = AppIds()

    for _ in range(2):
        assert not await find_emoji(line.client, ids, upload=True)
        assert len(line.standin.emojis) == 20 and not ids.emoji
    an_hour_later(line)

    assert await find_emoji(line.client, ids, upload=True)
    assert ids.emoji.keys() == line.standin.emojis.keys() == some.keys()
    assert 429 not in line.statuses


async def test_an_upload_goes_on_after_a_502_for_an_emoji_that_was_made(line, monkeypatch):
    monkeypatch.setattr(art, "card_emoji", lambda *_: b"\x89PNG\r\n\x1a\n")
    standin, ids = line.standin, AppIds()
    for name in ("logo", *list(every_emoji())[3:]):
        standin.add_emoji(name)
    standin.fail("POST */emojis", 502, after=True)

    assert await find_emoji(line.client, ids, upload=True)

    assert ids.emoji == {name: int(standin.emojis[name]["id"]) for name in every_emoji()}
