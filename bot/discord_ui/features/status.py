"""`/war status`: what is going on here, or elsewhere in the server."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.discord_ui.asker import can_see
from bot.discord_ui.context import Context, services_of
from bot.discord_ui.frame import Colour, Frame, dotted, lines
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.routing import command
from bot.model.errors import Refusal
from bot.model.gathering.activity import Listing
from bot.model.gathering.series import NOBODY
from bot.model.player import told_apart
from bot.runtime.throttle import Cost
from bot.sessions.at_hand import AtHand, Part
from bot.sessions.channels import WhatsOn


@command("status", cost=Cost.LOOKUP)
async def status(ctx: Context) -> None:
    await show_whats_on(ctx, await ctx.channels.status(ctx.asker, partial(can_see, ctx.interaction)))


async def show_whats_on(ctx: Context, found: WhatsOn) -> None:
    """Post again whatever is furthest up the channel, so that asking again reaches each thing in turn."""
    message_of = services_of(ctx.interaction).messages.message_of
    if shown := min(found.here, key=lambda each: message_of(each.id) or 0, default=None):
        await ctx.post(shown)
    others = [each for each in found.listings if not shown or each.id != shown.id]
    if found.own or others:
        frame = listings_frame(ctx.say, others, ctx.link) if others else Frame()
        await ctx.tell(replace(frame, content=_directions(ctx, found.own) if found.own else ""))


async def point_to(ctx: Context, found: AtHand) -> None:
    """Answer somebody who has nothing to play here. A game that has just ended is copied, as no link to it is kept."""
    frame = services_of(ctx.interaction).messages.frame(found.shown) if found.part is Part.RESULT else Frame()
    await ctx.tell(replace(frame, content=_directions(ctx, found)))


def _directions(ctx: Context, found: AtHand) -> str:
    part, shown, rivals = found
    if part is Part.ELSEWHERE:
        why = Refusal("game-elsewhere", channel=shown.place)
    elif rivals:
        why = Refusal("match-to-come" if len(rivals) == 1 else "rival-to-come", names=rivals)
    elif part is Part.WATCHING:
        why = Refusal("only-watching", game=shown)
    elif part is Part.RESULT:
        why = Refusal("just-ended")
    else:
        why = Refusal("not-begun" if part in (Part.INVITED, Part.SIGNED_UP) else "no-match", game=shown)
    return ctx.word(why)


def listings_frame(say: Localizer, listings: Sequence[Listing], link: Callable[[int, int], str]) -> Frame:
    """`link` gives a message's address, from its channel and the id of what it shows."""

    def row(listing: Listing) -> str:
        names = [say.name(player) for player in told_apart(listing.players)]
        where = link(listing.channel_id, listing.id)
        if not names:
            return say("listing-unseen", channel=f"<#{listing.channel_id}>")
        if listing.open_as is None:
            return say("listing-game", names=say.all_of(names), link=where)
        if listing.players[0] == NOBODY:
            offer = say("listing-night", count=listing.entrants, link=where)
        else:
            offer = say(f"listing-{listing.open_as}", name=names[0], count=listing.entrants, link=where)
        return dotted(offer, timestamp(listing.starts_at) if listing.starts_at else None)

    return Frame(say("listing-title"), lines(*map(row, listings)), Colour.FELT)
