"""The games that a table can play."""

from bot.model.game.setup import GameKind
from bot.model.game.table import Position, Table
from bot.model.game.tactics.table import TacticsPosition, TacticsTable
from bot.model.game.war.table import WarPosition, WarTable

TABLES: dict[GameKind, type[Table]] = {GameKind.WAR: WarTable, GameKind.TACTICS: TacticsTable}
POSITIONS: dict[GameKind, type[Position]] = {GameKind.WAR: WarPosition, GameKind.TACTICS: TacticsPosition}
