"""`/war status`: what is going on here, or elsewhere in the server."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.discord_ui.asker import can_see
from bot.discord_ui.context import Context, services_of
from bot.discord_ui.frame import Colour, Frame, dotted, lines
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.routing import command
from bot.model.gathering.activity import Listing
from bot.model.player import told_apart
from bot.runtime.throttle import Cost
from bot.sessions.channels import WhatsOn


@command("status", cost=Cost.LOOKUP)
async def status(ctx: Context) -> None:
    found = await ctx.channels.status(ctx.asker, partial(can_see, ctx.interaction))
    await (show_whats_on(ctx, found) if isinstance(found, WhatsOn) else ctx.post(found))


async def show_whats_on(ctx: Context, found: WhatsOn) -> None:
    """Bring down the sign-up that is furthest up the channel, so that asking again reaches each in turn."""
    message_of = services_of(ctx.interaction).messages.message_of
    if sign_up := min(found.sign_ups, key=lambda each: message_of(each.id) or 0, default=None):
        await ctx.post(sign_up)
    if others := [each for each in found.listings if not sign_up or each.id != sign_up.id]:
        await ctx.tell(listings_frame(ctx.say, others, ctx.link))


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
