"""`/war help`: how to play the game that is on here, or else the usual one."""

from dataclasses import replace

from bot.discord_ui.context import Context
from bot.discord_ui.features.game.live import HowToPlay
from bot.discord_ui.features.game.renderers import RENDERERS
from bot.discord_ui.frame import Field, Frame, dotted, lines, small
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button, command
from bot.model.game.setup import MODES, GameKind, Mode, Setup
from bot.model.gathering.invitation import Invitation
from bot.sessions.presenter import MessageSubject


def help_frame(say: Localizer, setup: Setup, at_hand: MessageSubject | None = None) -> Frame:
    """`at_hand` is the game, invitation or tournament that `setup` belongs to, or None for the usual rules."""
    how = RENDERERS[setup.game].how_to_play(say, setup)
    frame = _frame(say, how, say("help-this-table" if at_hand else "help-usual-rules"))
    return replace(frame, footer=_fingerprint_footer(say, at_hand)) if at_hand else frame


def daily_help_frame(say: Localizer) -> Frame:
    how = RENDERERS[GameKind.TACTICS].how_to_play(say, MODES[Mode.TACTICS])
    how = how._replace(rules=lines(say("tactics-help-rules"), say("daily-help-end")), pace=say("daily-help-pace"))
    return _frame(say, how, say("choice-only-daily"))


def _frame(say: Localizer, how: HowToPlay, heading: str) -> Frame:
    return Frame(
        # Somebody who has turned link previews off sees no embed at all, and so only this.
        content=small(say("help-no-embeds")),
        title=how.title,
        text=how.intro,
        fields=(
            Field(heading, how.rules),
            Field(say("help-pace-title"), how.pace),
            Field(say("help-commands-title"), say("help-commands")),
            Field(say("help-fair-title"), say("help-fair")),
        ),
    )


def _fingerprint_footer(say: Localizer, shown: MessageSubject) -> str:
    deal_id = None if isinstance(shown, Invitation) else say("footer-id", id=shown.deal_id)
    return dotted(say("footer-fingerprint", fingerprint=shown.fingerprint), deal_id)


@command("help", private=True)
@button("help", private=True)
async def show_help(ctx: Context) -> None:
    setup, at_hand = await ctx.channels.rules_at_hand(ctx.asker)
    is_at_the_table = at_hand is not None and at_hand.includes(ctx.user_id)
    is_in_a_deal = not is_at_the_table and await ctx.daily.is_under_way(ctx.asker)
    await ctx.tell(daily_help_frame(ctx.say) if is_in_a_deal else help_frame(ctx.say, setup, at_hand))
