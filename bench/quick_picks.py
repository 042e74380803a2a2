"""warbot, for a benchmark whose players pick faster than any person, and so would be taken to tap twice."""

import bot.cli
from bot.model.game.tactics import table

if __name__ == "__main__":
    table.DOUBLE_TAP_SECONDS = 0
    bot.cli.main()
