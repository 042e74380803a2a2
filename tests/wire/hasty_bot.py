"""The bot with a short countdown to a final, for tests that run in real time."""

from bot.cli import main
from bot.sessions import tournaments

tournaments.COUNTDOWN_SECONDS = 0.3
main()
