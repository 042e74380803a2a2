"""Looking up leaderboards, records and past games. These read on their own connection, and hold up no flip."""

from enum import StrEnum

import discord
from discord.app_commands import Range

from bot.discord_ui.call import Call
from bot.discord_ui.caller import player_of
from bot.discord_ui.frames.frame import Frame
from bot.discord_ui.frames.records import Record, history_frame, leaderboard_frame, stats_frame, versus_frame
from bot.discord_ui.routing import button, command
from bot.discord_ui.voice import Voice
from bot.sessions.refusal import Refusal
from bot.store import careers, rankings
from bot.store.careers import Games
from bot.store.models import GuildSettings
from bot.store.rankings import Measure, Ranking
from bot.store.tallies import EVERYWHERE, Period

HISTORY_LENGTH = 10


class Scope(StrEnum):
    SERVER = "server"
    GLOBAL = "global"


@command("leaderboard")
async def leaderboard(
    call: Call,
    by: Measure | None = None,
    period: Period | None = None,
    scope: Scope | None = None,
    season: Range[int, 1, 1_000_000] | None = None,
) -> None:
    if season and (period not in (None, Period.SEASON) or scope is Scope.GLOBAL or call.guild_id is None):
        raise Refusal("season-alone")
    frame = await _leaderboard(call, scope or Scope.SERVER, period or Period.SEASON, season, by or Measure.WINS, 0)
    await call.announce(frame)


@button("page")
async def turn_page(call: Call, scope: Scope, period: Period, season: int, by: Measure, page: int, _side: int) -> None:
    await call.rewrite(await _leaderboard(call, scope, period, season, by, page))


@command("stats")
async def stats(call: Call, player: discord.User | None = None, versus: discord.User | None = None) -> None:
    user, settings, sql = player or call.interaction.user, await call.settings(), call.db.reader
    say, games = _voice(call, settings), _visible_games(call, user)
    if versus:
        if versus.bot or versus.id == user.id:
            raise Refusal("bot-record" if versus.bot else "versus-self")
        if call.guild_id is None and call.user_id not in (user.id, versus.id):
            raise Refusal("others-private")
        rivalry = await careers.rivalry(sql, games._replace(against=versus.id))
        await _show(call, versus_frame(say, player_of(user), player_of(versus), rivalry))
        return
    period = Period.SEASON if call.guild_id else Period.ALL
    ranking = Ranking(call.guild_id or EVERYWHERE, period.key(call.clock.now(), settings.season))
    standing = await rankings.standing(sql, ranking, user.id)
    record = Record(
        tally=await careers.totals(sql, games),
        scope="server" if games.guild_id else "shared" if games.against else "everywhere",
        rank=standing and standing.rank,
        rival=await careers.rivalry(sql, games),
        titles=0 if games.against else await careers.titles(sql, games),
        everywhere=await careers.totals(sql, Games(user.id)) if call.guild_id and user.id == call.user_id else None,
    )
    await _show(call, stats_frame(say, player_of(user), record))


@command("history")
async def history(call: Call, player: discord.User | None = None) -> None:
    user = player or call.interaction.user
    games = await careers.recent(call.db.reader, _visible_games(call, user), HISTORY_LENGTH)
    await _show(call, history_frame(_voice(call, await call.settings()), player_of(user), games))


COMMANDS = (leaderboard, stats, history)


async def _show(call: Call, frame: Frame) -> None:
    """Outside a server, a record has names from every server, so it is for the caller's eyes only."""
    await (call.announce if call.guild_id else call.tell)(frame)


def _voice(call: Call, settings: GuildSettings) -> Voice:
    return call.public_voice(settings) if call.guild_id else call.say


def _visible_games(call: Call, user: discord.User | discord.Member) -> Games:
    """In a server, its games. Elsewhere, all of one's own, but of anyone else's only those shared with the caller."""
    if user.bot:
        raise Refusal("bot-record")
    return Games(user.id, call.guild_id, None if call.guild_id or user.id == call.user_id else call.user_id)


async def _leaderboard(call: Call, scope: Scope, period: Period, season: int | None, by: Measure, page: int) -> Frame:
    settings = await call.settings()
    where = call.guild_id if scope is Scope.SERVER and call.guild_id else EVERYWHERE
    if where == EVERYWHERE and period is Period.SEASON:
        period = Period.ALL
    if (season := season or settings.season) > settings.season:
        raise Refusal("no-such-season", season=settings.season)
    ranking = Ranking(where, period.key(call.clock.now(), season), by)
    found = await rankings.page(call.db.reader, ranking, page, call.user_id)
    return leaderboard_frame(call.public_voice(settings), ranking, period, season, found)
