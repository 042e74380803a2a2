"""`/war privacy` and its buttons."""

from bot.discord_ui.context import Context
from bot.discord_ui.frames.privacy import download_frame, privacy_frame
from bot.discord_ui.frames.question import question_frame
from bot.discord_ui.routing import button, command


@command("privacy", private=True)
async def privacy(ctx: Context) -> None:
    await ctx.tell(privacy_frame(ctx.say, await ctx.privacy.choices(ctx.asker)))


COMMANDS = (privacy,)


@button("refuse-challenges")
async def refuse_challenges(ctx: Context, on: int) -> None:
    await ctx.rewrite(privacy_frame(ctx.say, await ctx.privacy.choose(ctx.asker, refuses_challenges=bool(on))))


@button("hide")
async def hide(ctx: Context, on: int) -> None:
    await ctx.rewrite(privacy_frame(ctx.say, await ctx.privacy.choose(ctx.asker, hidden=bool(on))))


@button("download")
async def download(ctx: Context) -> None:
    await ctx.tell(download_frame(ctx.say, await ctx.privacy.export(ctx.asker), ctx.interaction.filesize_limit))


@button("delete")
async def delete(ctx: Context) -> None:
    await ctx.tell(question_frame(ctx.say, ctx.say("privacy-delete-confirm"), "confirm-delete"))


@button("confirm-delete")
async def confirm_delete(ctx: Context) -> None:
    await ctx.privacy.erase(ctx.asker)
    await ctx.rewrite(ctx.say("privacy-deleted"))
