"""`/war privacy`: a person's choices, their data as a file, and its deletion."""

from discord import ButtonStyle

from bot.discord_ui.context import Context
from bot.discord_ui.frame import Button, Field, Frame, lines, question_frame
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button, command
from bot.model.player import PrivacyChoices
from bot.runtime.throttle import Cost


@command("privacy", private=True)
async def privacy(ctx: Context) -> None:
    await ctx.tell(privacy_frame(ctx.say, await ctx.privacy.choices(ctx.asker)))


@button("refuse-challenges", cost=Cost.CHANGE)
async def refuse_challenges(ctx: Context, on: int) -> None:
    await ctx.rewrite(privacy_frame(ctx.say, await ctx.privacy.choose(ctx.asker, refuses_challenges=bool(on))))


@button("hide", cost=Cost.CHANGE)
async def hide(ctx: Context, on: int) -> None:
    await ctx.rewrite(privacy_frame(ctx.say, await ctx.privacy.choose(ctx.asker, hidden=bool(on))))


@button("download", private=True, cost=Cost.WHOLE_RECORD)
async def download(ctx: Context) -> None:
    file = await ctx.privacy.export(ctx.asker, ctx.interaction.filesize_limit)
    await ctx.tell(Frame(content=ctx.say("privacy-download"), download=file))


@button("delete", cost=Cost.LOOKUP)
async def delete(ctx: Context) -> None:
    deeds = await ctx.lookups.deeds(ctx.asker)
    question = ctx.say(
        "privacy-delete-confirm",
        games=deeds.career.games,
        badges=len(deeds.badges),
        crowns=deeds.crowns,
        titles=deeds.titles,
    )
    await ctx.tell(question_frame(ctx.say, question, "confirm-delete"))


@button("confirm-delete", cost=Cost.WHOLE_RECORD)
async def confirm_delete(ctx: Context) -> None:
    await ctx.privacy.erase(ctx.asker)
    await ctx.rewrite(ctx.say("privacy-deleted"))


def privacy_frame(say: Localizer, choices: PrivacyChoices) -> Frame:
    refusing, hidden = int(choices.refuses_challenges), int(choices.hidden)
    chosen = lines(say("privacy-challenges", on=refusing), say("privacy-hidden", on=hidden))
    return Frame(
        title=say("privacy-title"),
        text=say("privacy-text"),
        fields=(Field(say("privacy-choices"), chosen),),
        buttons=(
            Button(say("button-refuse-challenges", on=refusing), ("refuse-challenges", 1 - refusing)),
            Button(say("button-hide", on=hidden), ("hide", 1 - hidden)),
            Button(say("button-download"), ("download",), row=1),
            Button(say("button-delete"), ("delete",), ButtonStyle.danger, row=1),
        ),
    )
