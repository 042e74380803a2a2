"""`/war stats`: a player's card, or a head-to-head."""

from collections.abc import Mapping, Sequence
from functools import partial

import discord
from discord import ButtonStyle

from bot import art
from bot.discord_ui.asker import player_of
from bot.discord_ui.context import Context
from bot.discord_ui.features.badges import held_field
from bot.discord_ui.features.leaderboard import game_filter_name, luck, win_rate
from bot.discord_ui.frame import Button, Colour, Frame, Picture, dotted, lines, small
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.options import RecordsMode
from bot.discord_ui.routing import command
from bot.model.game.setup import GameKind
from bot.model.player import Player, told_apart
from bot.model.records.career import Career, HeadToHead, Rivalry
from bot.model.records.daily import DailyRecord
from bot.model.records.results import Tally, Verdict
from bot.records.lookups import may_be_public
from bot.runtime.throttle import Cost

FORM_SIGNS = {Verdict.WIN: "🏆", Verdict.LOSS: "❌", Verdict.DRAW: "🤝"}


@command("stats", prefix="records-", cost=Cost.LOOKUP)
async def stats(
    ctx: Context,
    player: discord.User | None = None,
    versus: discord.User | None = None,
    mode: RecordsMode | None = None,
    private: bool = False,
) -> None:
    public, only = may_be_public(ctx.asker) and not private, mode.only if mode else None
    (say, pictures), whose = await ctx.display_settings(public=public), player_of(player or ctx.interaction.user)
    if versus:
        other = player_of(versus)
        frame = versus_frame(say, whose, other, await ctx.lookups.head_to_head(ctx.asker, whose, other, only), only)
    else:
        frame = stats_frame(say, whose, await ctx.lookups.career(ctx.asker, whose, only), pictures=pictures)
    await (ctx.announce(frame) if public else ctx.tell(frame))


def stats_frame(say: Localizer, player: Player, career: Career, *, pictures: bool) -> Frame:
    tally, name, is_all = career.tally, say.name(player), career.games.only is None
    overall = None
    if career.everywhere and career.everywhere.games > tally.games:
        overall = say("stats-overall", record=_record(say, career.everywhere))
    standing = _facts(
        say,
        {
            "stats-rank": career.rank and say("with-note", words=f"#{career.rank}", note=_rank_period(say, career)),
            "stats-streak": say("stats-streaks", current=tally.streak, best=tally.best_streak),
        },
    )
    return Frame(
        title=dotted(say("stats-title", name=name), game_filter_name(say, career.games.only)),
        text=lines(
            lines(f"**{_record(say, tally)}**", standing, _form(say, career.form))
            if tally.games
            else say("stats-none" if is_all else "stats-none-of-these", name=name),
            say("excluded-here", name=name) if career.is_excluded else None,
            _facts(
                say,
                {
                    "stats-crowns": career.crowns and f"👑 {career.crowns}",
                    "stats-titles": career.titles and f"🏆 {career.titles}",
                },
            ),
            _daily(say, career.daily),
            small(_details(say, player, career)),
            overall and small(overall),
        ),
        colour=Colour.GOLD,
        fields=(held_field(say, career.badges),) if career.badges else (),
        footer=say(f"stats-scope-{career.games.extent}") if is_all else "",
        picture=_card(say, player, career) if pictures and tally.games else None,
        buttons=(Button(say("button-badges"), ("badges",)),) if is_all else (),
    )


def versus_frame(say: Localizer, player: Player, other: Player, found: HeadToHead, only: GameKind | None) -> Frame:
    (first, second), (mine, theirs, form) = map(say.name, told_apart([player, other])), found
    neither = mine.games - mine.wins - theirs.wins
    text = lines(
        f"{first} **{mine.wins}–{theirs.wins}** {second}",
        say("versus-games", count=mine.games),
        say("versus-neither", count=neither) if neither else None,
        say("versus-form", name=first, form=_signs(form)),
        say("versus-streaks", first=first, mine=mine.best_streak, second=second, theirs=theirs.best_streak),
    )
    return Frame(
        title=dotted(say("versus", first=first, second=second), game_filter_name(say, only)),
        text=text if mine.games else say("versus-none" if only is None else "versus-none-of-these"),
        buttons=(
            Button(
                say("button-take-on"), ("challenge", player.id, other.id, RecordsMode.of(only)), ButtonStyle.success
            ),
        ),
    )


def _details(say: Localizer, player: Player, career: Career) -> str:
    """Returns the line of lesser statistics, such as the win rate, luck and rival."""
    tally, (right, made, boldest) = career.tally, career.predictions
    calls = say("stats-calls-right", right=right, made=made)
    if boldest is not None:
        calls = say("with-note", words=calls, note=say("stats-boldest", odds=say.chance(boldest)))
    details = {
        "stats-rate": tally.games and say("percent", number=win_rate(say, tally)),
        "stats-unearned": tally.unearned,
        "stats-wars": tally.wars,
        "stats-pot": tally.biggest_pot and say("count-cards", count=tally.biggest_pot),
        "stats-comeback": tally.comeback and say("stats-from", count=tally.comeback),
        "stats-luck": tally.luck and luck(say, tally),
        "stats-rival": career.rival and _rival(say, player, career.rival),
        "stats-calls": made and calls,
    }
    return _facts(say, details)


def _card(say: Localizer, player: Player, career: Career) -> Picture:
    tally, subtitle = career.tally, game_filter_name(say, career.games.only)
    figures = {
        "card-wins": (tally.wins, "★"),
        "card-losses": (tally.losses, "×"),
        "card-draws": (tally.draws, "="),
        "stats-streak": (tally.streak, "★ → ★"),
    }
    card = art.PlayerCard(
        name=say.drawn_names([player])[0],
        subtitle=say.label(subtitle, "♛") if subtitle else None,
        rank=art.Figure(str(career.rank), say.label(_rank_period(say, career), "★")) if career.rank else None,
        record=tuple(art.Figure(str(value), say.label(say(key), signs)) for key, (value, signs) in figures.items()),
        form=tuple(None if verdict is Verdict.DRAW else verdict is Verdict.WIN for verdict in career.form),
        crowns=career.crowns,
        titles=career.titles,
        badges=career.badges or (),
    )
    return Picture(partial(art.draw_player_card, card), say("alt-card", name=say.plain_name(player)))


def _daily(say: Localizer, record: DailyRecord) -> str:
    facts = {
        "stats-deals": record.played,
        "stats-streak": record.played and say("stats-streaks", current=record.streak, best=record.best_streak),
        "stats-share": record.share is not None and say("percent", number=say.number(100 * record.share, decimals=0)),
    }
    return _facts(say, facts)


def _rank_period(say: Localizer, career: Career) -> str:
    return say("choice-period-season" if career.games.guild_id else "choice-period-all")


def _facts(say: Localizer, facts: Mapping[str, str | int | None]) -> str:
    """Put each value after its label, leaving out those that are empty or 0."""
    return dotted(*(say("labelled", label=say(key), value=value) for key, value in facts.items() if value))


def _form(say: Localizer, form: Sequence[Verdict]) -> str:
    return _facts(say, {"stats-form": _signs(form)})


def _signs(form: Sequence[Verdict]) -> str:
    return "".join(FORM_SIGNS[verdict] for verdict in form)


def _rival(say: Localizer, player: Player, rival: Rivalry) -> str:
    name = say.name(told_apart([rival.player, player])[0])
    return say("with-note", words=name, note=f"{rival.wins}–{rival.losses}")


def _record(say: Localizer, tally: Tally) -> str:
    counts = {"count-wins": tally.wins, "count-losses": tally.losses, "count-draws": tally.draws}
    return dotted(*(say(key, count=count) for key, count in counts.items()))
