"""The bot with short pauses before a final and after a last war, for tests that run in real time."""

from bot.cli import main
from bot.model.game.war import pace
from bot.sessions import tournaments

tournaments.COUNTDOWN_SECONDS = pace.LAST_WAR_SECONDS = 0.3
main()
