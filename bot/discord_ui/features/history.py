"""`/war history`: a player's past games, a page at a time."""

import discord

from bot.discord_ui.asker import player_of
from bot.discord_ui.context import Context
from bot.discord_ui.frame import Button, Frame, dotted, lines, page_buttons
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.routing import button, command
from bot.model.errors import Refusal
from bot.model.game.setup import GameKind
from bot.model.player import Player, told_apart
from bot.model.records.career import History, PastGame
from bot.model.records.results import Mark
from bot.records.lookups import may_be_public
from bot.runtime.throttle import Cost


@command("history", cost=Cost.LOOKUP)
async def history(ctx: Context, player: discord.User | None = None) -> None:
    say, _ = await ctx.display_settings(public=(public := may_be_public(ctx.asker)))
    frame = history_frame(say, await ctx.lookups.history(ctx.asker, player_of(player or ctx.interaction.user)))
    await (ctx.announce(frame) if public else ctx.tell(frame))


@button("history", cost=Cost.LOOKUP)
async def turn_page(ctx: Context, user_id: int, page: int, _side: int) -> None:
    found = await ctx.lookups.history(ctx.asker, Player(user_id, ""), page)
    if not found.games:
        raise Refusal("stale-button")
    # The button has only the player's id, so their name is taken from the latest of these games.
    found = found._replace(player=found.games[0].players[found.games[0].result.seat])
    say, _ = await ctx.display_settings(public=ctx.is_in_public)
    await ctx.turn_to(history_frame(say, found))


def history_frame(say: Localizer, found: History) -> Frame:
    player, games, page, has_more = found
    rows = (
        dotted(f"`#{game.result.game_id}` " + game_summary(say, game, markdown=True), timestamp(game.result.ended_at))
        for game in games
    )
    numbers = [game.result.game_id for game in games]
    pages = page_buttons(say, page, has_more, lambda *to: ("history", player.id, *to))
    return Frame(
        title=say("history-title", name=say.name(player)),
        text=lines(*rows) or say("stats-none", name=say.name(player)),
        footer=say("history-footer") if games else "",
        buttons=(
            *(Button(f"#{number}", ("replay", number), row=n // 5) for n, number in enumerate(numbers)),
            *(each._replace(row=2) for each in pages),
        ),
    )


def game_summary(say: Localizer, game: PastGame, *, markdown: bool) -> str:
    name = say.name if markdown else say.plain_name
    opponents = say.all_of(
        name(player) for seat, player in enumerate(told_apart(game.players)) if seat != game.result.seat
    )
    length = say("count-rounds", rounds=game.result.rounds) if game.result.rounds else None
    kind = None if game.result.game == GameKind.WAR else say(f"choice-only-{game.result.game}")
    return dotted(say(f"history-{game.result.verdict}", names=opponents), kind, length, mark_of(say, game.result.mark))


def mark_of(say: Localizer, mark: Mark | None) -> str | None:
    return mark and say(f"mark-{mark}")
