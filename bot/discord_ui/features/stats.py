"""`/war stats` and `/war history`: a player's record, and past games."""

import discord

from bot.discord_ui.asker import player_of
from bot.discord_ui.context import Context
from bot.discord_ui.features.badges import badge_fields
from bot.discord_ui.features.leaderboard import luck, score
from bot.discord_ui.frame import Button, Field, Frame, dotted, lines
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.routing import command
from bot.model.game.predictions import PredictionRecord
from bot.model.player import Player, told_apart
from bot.model.records.career import Career, PastGame, Rivalry
from bot.model.records.leaderboard import Measure
from bot.model.records.results import Mark, Tally
from bot.records.lookups import may_be_public
from bot.runtime.throttle import Cost


@command("stats", cost=Cost.LOOKUP)
async def stats(ctx: Context, player: discord.User | None = None, versus: discord.User | None = None) -> None:
    say, whose = await _localizer(ctx), player_of(player or ctx.interaction.user)
    if versus:
        other = player_of(versus)
        await _show(ctx, versus_frame(say, whose, other, await ctx.lookups.head_to_head(ctx.asker, whose, other)))
    else:
        await _show(ctx, stats_frame(say, whose, await ctx.lookups.career(ctx.asker, whose)))


@command("history", cost=Cost.LOOKUP)
async def history(ctx: Context, player: discord.User | None = None) -> None:
    say, whose = await _localizer(ctx), player_of(player or ctx.interaction.user)
    await _show(ctx, history_frame(say, whose, await ctx.lookups.history(ctx.asker, whose)))


async def _show(ctx: Context, frame: Frame) -> None:
    await (ctx.announce(frame) if may_be_public(ctx.asker) else ctx.tell(frame))


async def _localizer(ctx: Context) -> Localizer:
    return await ctx.say_publicly() if may_be_public(ctx.asker) else ctx.say


def stats_frame(say: Localizer, player: Player, career: Career) -> Frame:
    tally, rival, name = career.tally, career.rival, say.name(player)
    overall = None
    if career.everywhere and career.everywhere.games > tally.games:
        overall = say("stats-overall", record=_record(say, career.everywhere))
    extras = (
        *_prediction_fields(say, career.predictions),
        *(badge_fields(say, career.badges) if career.badges is not None else ()),
    )
    if not tally.games:
        return Frame(say("stats-title", name=name), lines(say("stats-none", name=name), overall), fields=extras)
    facts = {
        "stats-rank": f"#{career.rank}" if career.rank else None,
        "stats-streak": say("stats-streaks", current=tally.streak, best=tally.best_streak),
        "stats-wars": str(tally.wars),
        "stats-pot": say("count-cards", count=tally.biggest_pot),
        "stats-comeback": say("stats-from", count=tally.comeback) if tally.comeback else None,
        "stats-luck": luck(say, tally),
        "stats-titles": f"🏆 {career.titles}" if career.titles else None,
        "stats-crowns": f"👑 {career.crowns}" if career.crowns else None,
        "stats-rival": rival and _rival(say, player, rival),
    }
    return Frame(
        title=say("stats-title", name=name),
        text=lines(f"**{_record(say, tally)}**", score(say, Measure.RATE, tally), overall),
        fields=(*(Field(say(key), value, inline=True) for key, value in facts.items() if value), *extras),
        footer=dotted(say(f"stats-scope-{career.extent}"), say("luck-meaning")),
    )


def versus_frame(say: Localizer, player: Player, other: Player, rivalry: Rivalry | None) -> Frame:
    first, second = map(say.name, told_apart([player, other]))
    title = say("versus", first=first, second=second)
    if rivalry is None:
        return Frame(title, say("versus-none"))
    neither = rivalry.games - rivalry.wins - rivalry.losses
    return Frame(
        title,
        lines(
            f"{first} **{rivalry.wins}–{rivalry.losses}** {second}",
            say("versus-games", count=rivalry.games),
            say("versus-neither", count=neither) if neither else None,
        ),
    )


def history_frame(say: Localizer, player: Player, games: list[PastGame]) -> Frame:
    rows = (
        dotted(
            f"`#{game.result.game_id}` " + game_summary(say, game, markdown=True),
            timestamp(game.result.ended_at),
        )
        for game in games
    )
    replayable = [game.result.game_id for game in games if not game.stopped]
    return Frame(
        title=say("history-title", name=say.name(player)),
        text=lines(*rows) or say("stats-none", name=say.name(player)),
        footer=say("history-footer") if replayable else "",
        buttons=tuple(Button(f"#{number}", ("replay", number), row=n // 5) for n, number in enumerate(replayable)),
    )


def game_summary(say: Localizer, game: PastGame, *, markdown: bool) -> str:
    name = say.name if markdown else say.plain_name
    opponents = say.all_of(
        name(player) for seat, player in enumerate(told_apart(game.players)) if seat != game.result.seat
    )
    length = say("count-rounds", rounds=game.result.rounds) if game.result.rounds else None
    return dotted(say(f"history-{game.result.verdict}", names=opponents), length, mark_of(say, game.result.mark))


def mark_of(say: Localizer, mark: Mark | None) -> str | None:
    return mark and say(f"mark-{mark}")


def _rival(say: Localizer, player: Player, rival: Rivalry) -> str:
    name = say.name(told_apart([rival.player, player])[0])
    return say("with-note", words=name, note=f"{rival.wins}–{rival.losses}")


def _prediction_fields(say: Localizer, record: PredictionRecord) -> list[Field]:
    if not record.made:
        return []
    boldest = None if record.boldest is None else say("stats-boldest", odds=say.chance(record.boldest))
    return [Field(say("stats-calls"), dotted(say("stats-calls-right", right=record.right, made=record.made), boldest))]


def _record(say: Localizer, tally: Tally) -> str:
    counts = {"count-wins": tally.wins, "count-losses": tally.losses, "count-draws": tally.draws}
    return dotted(*(say(key, count=count) for key, count in counts.items()))
