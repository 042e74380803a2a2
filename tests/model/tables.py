"""Tables and invitations, built by hand."""

from dataclasses import replace

from bot import engine
from bot.model.asker import Asker
from bot.model.game.setup import MODES, Mode, Setup
from bot.model.game.tactics.table import TacticsTable
from bot.model.game.war.table import WarTable
from bot.model.gathering.invitation import Invitation, Kind
from bot.model.place import Place
from bot.model.player import Player

PEOPLE = AMBER, BASIL, CLEO, DEX = tuple(
    Player(number, name, username=name) for number, name in enumerate(("amber", "basil", "cleo", "dex"), 1)
)
BOT = Player(None, "Warbot", bot=True)
PLACE = Place(channel_id=100, guild_id=200)


def seated(game, players=PEOPLE, minutes=0, has_seen=True, **fields):
    """A table at this position of War."""
    fields = {"id": 1, "version": 1, "place": PLACE, "origin": 0.0, "players": players[: game.rules.players]} | fields
    table = WarTable.deal("", looking=(), setup=Setup(game.rules, minutes), **fields)
    return replace(table, game=game, seats=tuple(s._replace(has_seen=has_seen or s.has_seen) for s in table.seats))


def tactics_table(seed="vector-4", players=PEOPLE[:2], looking=(0, 1), **fields):
    fields = {"id": 1, "version": 1, "place": PLACE, "origin": 0.0, "players": players} | fields
    return TacticsTable.deal(seed, looking=looking, setup=MODES[Mode.TACTICS], **fields)


def stacked(*hands, players=PEOPLE, minutes=0, **options):
    """A table with these hands, by rank and top card first. Each seat has a suit of its own."""
    cards = [[rank + suit for rank in hand.split()] for hand, suit in zip(hands, "SHDC", strict=False)]
    game, players = engine.stack(cards, engine.Rules(players=len(hands), **options)), players[: len(hands)]
    return seated(game, players, minutes)


def dealt(seed="1:2", players=PEOPLE[:2], **options):
    game = engine.deal(seed, engine.Rules(players=len(players), **options))
    return seated(game, players)


def invitation(kind, *players, capacity=None):
    pending = tuple(player.id for player in players[1:] if player.id and kind is Kind.CHALLENGE)
    return Invitation(
        1, 1, kind, PLACE, Setup(engine.Rules(), 0), "f" * 32, players, capacity or len(players), 0.0, pending
    )


def asker(player=AMBER, guild_id=PLACE.guild_id, **facts):
    return Asker(player.id, player.name, player.username, PLACE.channel_id, guild_id, 1, "en", **facts)
