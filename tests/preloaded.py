"""What every bot would otherwise do for itself, done once in the server that they are forked from."""

import gc

import bot.cli.doctor
import bot.cli.serve  # noqa: F401
from bot import text
from bot.art.kit.backgrounds import felt
from bot.art.kit.cards import Size, card_sprite
from bot.engine import deck

felt(war=False)
for card in (None, *deck()):
    for size in Size:
        card_sprite(card, size)
for language in text.languages():
    text.say(language, "count-cards", count=1)
gc.freeze()
