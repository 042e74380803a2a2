"""`/war status`: what is going on here, or elsewhere in the server."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.discord_ui.asker import can_see
from bot.discord_ui.context import Context
from bot.discord_ui.frame import Colour, Frame, dotted, lines
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.routing import command
from bot.model.gathering.activity import Listing
from bot.model.names import told_apart
from bot.runtime.throttle import Cost


@command("status", cost=Cost.LOOKUP)
async def status(ctx: Context) -> None:
    found = await ctx.channels.status(ctx.asker, partial(can_see, ctx.interaction))
    await (ctx.tell(listings_frame(ctx.say, found, ctx.link)) if isinstance(found, list) else ctx.post(found))


def listings_frame(say: Localizer, listings: Sequence[Listing], link: Callable[[int, int], str]) -> Frame:
    """`link` gives a message's address, from its channel and the id of what it shows."""

    def row(listing: Listing) -> str:
        names = [say.name(player) for player in told_apart(listing.players)]
        where = link(listing.channel_id, listing.id)
        if listing.open_as is None:
            return say("listing-game", names=say.all_of(names), link=where)
        offer = say(f"listing-{listing.open_as}", name=names[0], count=listing.entrants, link=where)
        return dotted(offer, timestamp(listing.starts_at) if listing.starts_at else None)

    return Frame(say("listing-title"), lines(*map(row, listings)), Colour.FELT)
