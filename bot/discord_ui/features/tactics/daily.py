"""`/war daily`: the day's deal in a private message, sharing a score, and yesterday's best."""

from collections.abc import Iterator, Sequence
from functools import partial

from discord import ButtonStyle

from bot import art
from bot.discord_ui.context import Context
from bot.discord_ui.courier import Courier, sends
from bot.discord_ui.features.game.final import MEDALS, game_over_button
from bot.discord_ui.features.game.live import war_colour
from bot.discord_ui.features.greeting import daily_button
from bot.discord_ui.features.tactics.table import TacticsTeller
from bot.discord_ui.frame import Button, Colour, Frame, dotted, lines, paragraphs, quoted, small
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.routing import button, command
from bot.engine.tactics import Pick, View
from bot.model.game.moves import Choose
from bot.model.letters import DailyOver
from bot.model.player import Player, told_apart
from bot.model.records.daily import HOUSE, PLAYER, Daily, DailyBest, end_of
from bot.runtime.throttle import Cost

SQUARES = {PLAYER: "🟩", HOUSE: "🟥", None: "🟨"}
"""By a round's winner."""
MOST_NAMED = 6


@command("daily", private=True, cost=Cost.LOOKUP)
@button("daily", private=True, cost=Cost.LOOKUP)
async def daily(ctx: Context) -> None:
    await ctx.tell(await _frame(ctx, await ctx.daily.resume(ctx.asker)))


@button("daily-pick", cost=Cost.REPLAY_STEP)
async def daily_pick(ctx: Context, day: int, round_: int, pick: Pick) -> None:
    await ctx.rewrite(await _frame(ctx, await ctx.daily.pick(ctx.asker, day, Choose(round_, pick))))


@button("share", cost=Cost.INVITATION)
async def share(ctx: Context, day: int) -> None:
    view = await ctx.daily.to_share(ctx.asker, day)
    await ctx.announce(share_frame(await ctx.say_publicly(), ctx.asker.player, day, view))


@sends(DailyOver)
async def post_best(courier: Courier, letter: DailyOver) -> None:
    if (best := await courier.services.daily.best(courier.guild.id, letter.day)).scores:
        await courier.post(best_frame(courier.say, best))


def daily_frame(say: Localizer, players: Sequence[Player], shown: Daily, *, pictures: bool) -> Frame:
    teller = TacticsTeller(say, told_apart(players), shown.view)
    name = say("daily-name", day=str(shown.day))
    fingerprint = say("footer-fingerprint", fingerprint=shown.fingerprint)
    if shown.view.outcome:
        score = say("count-points", count=shown.score)
        return Frame(
            title=dotted(name, score),
            text=paragraphs(
                # The last pick plays two rounds.
                lines(quoted(teller.last_round(ago=1), teller.last_round()), _squares(shown.view), teller.seats()),
                lines(*_standing(say, players[PLAYER], shown)),
            ),
            colour=Colour.GOLD,
            footer=lines(fingerprint, shown.yesterdays_seed and say("daily-yesterday", seed=shown.yesterdays_seed)),
            picture=teller.result_picture(art.Label(score, f"★ × {shown.score}")) if pictures else None,
            buttons=(
                game_over_button(say, shown.day),
                Button(say("button-share"), ("share", shown.day), ButtonStyle.success),
            ),
        )

    def text(with_cards: bool) -> str:
        status = dotted(teller.points_left(), say("daily-rule", when=timestamp(end_of(shown.day))))
        return paragraphs(
            teller.seats(with_cards=with_cards), lines(quoted(teller.last_round()), teller.prompt(), small(status))
        )

    return Frame(
        title=teller.title(),
        text=text(not pictures),
        colour=war_colour(shown.view.depth),
        footer=dotted(name, fingerprint),
        picture=teller.picture((False, True))._replace(text_without=partial(text, True)) if pictures else None,
        buttons=tuple(teller.buttons("daily-pick", shown.day)),
    )


def share_frame(say: Localizer, player: Player, day: int, view: View) -> Frame:
    name, score = say("daily-name", day=str(day)), say("count-points", count=view.points[PLAYER])
    # The squares come first, so that a narrow screen does not break the line among them.
    return Frame(content=dotted(_squares(view), name, f"**{say.name(player)}**", score), buttons=(daily_button(say),))


def best_frame(say: Localizer, best: DailyBest) -> Frame:
    top = [each for each in best.scores if each.rank in MEDALS][:MOST_NAMED]
    rows = (
        dotted(f"{MEDALS[each.rank]} **{say.name(player)}**", say("count-points", count=each.score))
        for each, player in zip(top, told_apart([each.player for each in top]), strict=True)
    )
    return Frame(
        title=say("daily-best", day=str(best.day)),
        text=lines(*rows, small(say("daily-played", count=len(best.scores)))),
        colour=Colour.GOLD,
        footer=say("footer-seed", seed=best.seed),
        buttons=(daily_button(say),),
    )


async def _frame(ctx: Context, shown: Daily) -> Frame:
    players = (ctx.asker.player, Player(None, ctx.me.display_name, bot=True))
    say, pictures = await ctx.look(public=False)
    return daily_frame(say, players, shown, pictures=pictures)


def _squares(view: View) -> str:
    return "".join(SQUARES[each.winner] for each in view.rounds)


def _standing(say: Localizer, player: Player, shown: Daily) -> Iterator[str]:
    if shown.is_excluded:
        yield say("excluded-here", name=say.name(player))
    if shown.rank:
        yield say("daily-place", rank=shown.rank, count=shown.among)
    yield say("daily-streak", count=shown.streak)
    yield say("daily-next", when=timestamp(end_of(shown.day)))
