"""What every bot would otherwise do for itself, done once in the server that they are forked from."""

import gc

import bot.cli.doctor
import bot.cli.serve  # noqa: F401
from bot import art, text

art.warm_up()
text.say(text.ENGLISH, "count-cards", count=1)
gc.freeze()
