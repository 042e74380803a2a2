"""`/war help`: how to play what is at hand."""

from bot.discord_ui.context import Context
from bot.discord_ui.features.game.looks import LOOKS
from bot.discord_ui.frame import Field, Frame, dotted, small
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button, command
from bot.model.game.setup import Setup
from bot.model.gathering.invitation import Invitation
from bot.sessions.shown import Shown


def help_frame(say: Localizer, setup: Setup, at_hand: Shown | None = None) -> Frame:
    """`at_hand` is what is being played or offered by these rules, if they are not just the usual ones."""
    how = LOOKS[setup.game].how_to_play(say, setup)
    return Frame(
        # Somebody who has turned link previews off sees no embed at all, and so only this.
        content=small(say("help-no-embeds")),
        title=how.title,
        text=how.intro,
        fields=(
            Field(say("help-this-table" if at_hand else "help-usual-rules"), how.rules),
            Field(say("help-pace-title"), how.pace),
            Field(say("help-commands-title"), say("help-commands")),
            Field(say("help-fair-title"), say("help-fair")),
        ),
        footer=_commitment(say, at_hand) if at_hand else "",
    )


def _commitment(say: Localizer, shown: Shown) -> str:
    deal_id = None if isinstance(shown, Invitation) else say("footer-id", id=shown.deal_id)
    return dotted(say("footer-fingerprint", fingerprint=shown.fingerprint), deal_id)


@command("help", private=True)
@button("help", private=True)
async def show_help(ctx: Context) -> None:
    await ctx.tell(help_frame(ctx.say, *await ctx.channels.rules_at_hand(ctx.asker)))
