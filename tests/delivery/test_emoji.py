"""The card emoji's names, and getting them to Discord."""

import pytest

from bot import art, engine, text
from bot.discord_ui.app_ids import AppIds, find_emoji
from bot.discord_ui.emoji_names import emoji_name, every_emoji, former_name


@pytest.mark.parametrize(
    ("card", "faces", "name", "former"),
    [
        ("6C", "VDRA", "six_of_clubs", "c16C"),
        ("10H", "JQKA", "ten_of_hearts", "c110H"),
        ("QD", "JQKA", "queen_of_diamonds", "c1QD"),
        ("QD", "BDKA", "queen_of_diamonds_d", "c1DD"),
        ("KS", "BDKA", "king_of_spades", "c1KS"),
        ("QD", "ВДКТ", "queen_of_diamonds_de", "c1u414D"),
        ("X1", "JQKA", "red_joker", "c1X1"),
        (None, "JQKA", "face_down", "c1back"),
    ],
)
def test_an_emoji_is_named_in_words(card, faces, name, former):
    assert (emoji_name(card, faces), former_name(card, faces)) == (name, former)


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
    line.standin.buckets.resize("POST */emojis", 44, 3600)
    ids = AppIds()

    for _ in range(2):
        assert not await find_emoji(line.client, ids, upload=True)
        assert len(line.standin.emojis) == 44 and not ids.emoji
    an_hour_later(line)

    assert await find_emoji(line.client, ids, upload=True)
    assert ids.emoji.keys() == line.standin.emojis.keys() == every_emoji().keys()
    assert 429 not in line.statuses


async def test_an_upgrade_renames_the_old_set_in_place_and_shows_it_meanwhile(line):
    standin, ids, elsewhere = line.standin, AppIds(), AppIds()
    old = {name: int(standin.add_emoji(former_name(*drawn))["id"]) for name, drawn in every_emoji().items()}
    hosts_own = int(standin.add_emoji("logo")["id"])
    standin.buckets.resize("PATCH */emojis/*", 44, 3600)

    assert await find_emoji(line.client, elsewhere, upload=False) and "c16C" in standin.emojis
    assert not await find_emoji(line.client, ids, upload=True)
    assert ids.emoji == elsewhere.emoji == old
    an_hour_later(line)

    assert await find_emoji(line.client, ids, upload=True)
    assert {name: int(emoji["id"]) for name, emoji in standin.emojis.items()} == old | {"logo": hosts_own}
