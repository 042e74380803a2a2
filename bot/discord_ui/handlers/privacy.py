"""`/war privacy` and its buttons."""

import asyncio

from bot.discord_ui.context import Context
from bot.discord_ui.frames.privacy import download_frame, privacy_frame
from bot.discord_ui.frames.question import question_frame
from bot.discord_ui.routing import button, command
from bot.model.throttle import Cost


@command("privacy", private=True)
async def privacy(ctx: Context) -> None:
    await ctx.tell(privacy_frame(ctx.say, await ctx.privacy.choices(ctx.asker)))


COMMANDS = (privacy,)


@button("refuse-challenges", cost=Cost.CHANGE)
async def refuse_challenges(ctx: Context, on: int) -> None:
    await ctx.rewrite(privacy_frame(ctx.say, await ctx.privacy.choose(ctx.asker, refuses_challenges=bool(on))))


@button("hide", cost=Cost.CHANGE)
async def hide(ctx: Context, on: int) -> None:
    await ctx.rewrite(privacy_frame(ctx.say, await ctx.privacy.choose(ctx.asker, hidden=bool(on))))


@button("download", cost=Cost.WHOLE_RECORD)
async def download(ctx: Context) -> None:
    data = await ctx.privacy.export(ctx.asker)
    # A long career takes long enough to write out that it would hold up other people's clicks.
    await ctx.tell(await asyncio.to_thread(download_frame, ctx.say, data, ctx.interaction.filesize_limit))


@button("delete")
async def delete(ctx: Context) -> None:
    await ctx.tell(question_frame(ctx.say, ctx.say("privacy-delete-confirm"), "confirm-delete"))


@button("confirm-delete", cost=Cost.WHOLE_RECORD)
async def confirm_delete(ctx: Context) -> None:
    await ctx.privacy.erase(ctx.asker)
    await ctx.rewrite(ctx.say("privacy-deleted"))
