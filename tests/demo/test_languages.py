"""A short game in each language, through the whole bot."""

import pytest

from bot import text
from bot.demo.view import view_of
from tests.demo.driving import offered, press, until


@pytest.mark.parametrize("language", text.languages())
async def test_the_bot_speaks_the_chosen_language_and_the_others_follow_it(visit, language):
    channel = visit.world.channel
    await visit.speak(language)
    await visit.send(channel.id, "/war challenge @basil mode:blitz rounds:1")
    await until(visit, lambda: offered(visit, "flip"), 10)
    await press(visit, "auto")
    await until(visit, lambda: offered(visit, "rematch"), 30)
    await visit.send(channel.id, "/war help")

    final, private = visit.messages[channel.id][-2:]
    assert final.embeds[0].title in {text.say(language, "title-win", name=name) for name in ("amber", "basil")}
    assert final.embeds[0].image
    assert private.embeds[0].title == text.say(language, "help-title")
    assert view_of(visit)["language"] == language
