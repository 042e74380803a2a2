"""Tables and invitations, built by hand."""

from bot import engine
from bot.model.asker import Asker
from bot.model.game.setup import Setup
from bot.model.game.table import Table, seats_for
from bot.model.gathering.invitation import Invitation, Kind
from bot.model.place import Place
from bot.model.player import Player

PEOPLE = AMBER, BASIL, CLEO, DEX = tuple(
    Player(number, name, username=name) for number, name in enumerate(("amber", "basil", "cleo", "dex"), 1)
)
BOT = Player(None, "Warbot", bot=True)
PLACE = Place(channel_id=100, guild_id=200)


def stacked(*hands, players=PEOPLE, minutes=0, **options):
    """A table with these hands, by rank and top card first. Each seat has a suit of its own."""
    cards = [[rank + suit for rank in hand.split()] for hand, suit in zip(hands, "SHDC", strict=False)]
    game, players = engine.stack(cards, engine.Rules(players=len(hands), **options)), players[: len(hands)]
    return Table(1, 1, PLACE, minutes, players, seats_for(players), game, origin=0.0)


def dealt(seed="1:2", players=PEOPLE[:2], **options):
    game = engine.deal(seed, engine.Rules(players=len(players), **options))
    return Table(1, 1, PLACE, 0, players, seats_for(players), game, origin=0.0)


def invitation(kind, *players, capacity=None):
    pending = tuple(player.id for player in players[1:] if player.id and kind is Kind.CHALLENGE)
    return Invitation(
        1, 1, kind, PLACE, Setup(engine.Rules(), 0), "f" * 32, players, capacity or len(players), 0.0, pending
    )


def asker(player=AMBER, guild_id=PLACE.guild_id, **facts):
    return Asker(player.id, player.name, player.username, PLACE.channel_id, guild_id, 1, "en", **facts)
