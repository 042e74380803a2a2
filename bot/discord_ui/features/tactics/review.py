"""The review of a finished game of tactics: its costliest picks, and any one round."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from functools import partial

from discord import ButtonStyle

from bot import art, engine
from bot.discord_ui.context import Context
from bot.discord_ui.features.tactics.text import TacticsText
from bot.discord_ui.frame import Button, Colour, Frame, Menu, Picture, dotted, lines, paragraphs, small
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button
from bot.engine.tactics import Verdict
from bot.model.player import told_apart
from bot.model.records.review import LEAST_MISTAKE_COST, Review
from bot.runtime.throttle import Cost

MISTAKES_BESIDE_CHART = 2
"""How many mistakes are listed with the chart. A third would push the costliest off the top of a phone's screen."""
OVERVIEW = 0
"""The round number that stands for the overview page."""


class Source(StrEnum):
    """Whether the number in a review's buttons is a game's id or a daily deal's day."""

    GAME = "game"
    DAILY = "daily"


def review_button(say: Localizer, source: Source, number: int) -> Button:
    return Button(say("button-review"), ("review", source, number), ButtonStyle.primary)


@button("review", private=True, cost=Cost.LOOKUP)
async def open_review(ctx: Context, source: Source, number: int) -> None:
    await ctx.tell(await _page(ctx, source, number, None, OVERVIEW))


@button("review-page", cost=Cost.REPLAY_STEP)
async def turn_to(ctx: Context, source: Source, number: int, seat: int, round_: int, _button: int) -> None:
    await ctx.rewrite(await _page(ctx, source, number, seat, round_))


@button("review-round", cost=Cost.REPLAY_STEP)
async def choose_round(ctx: Context, source: Source, number: int, seat: int, *, chosen: int) -> None:
    await ctx.rewrite(await _page(ctx, source, number, seat, chosen))


async def _page(ctx: Context, source: Source, number: int, seat: int | None, round_: int) -> Frame:
    if source is Source.DAILY:
        review = await ctx.daily.review(ctx.asker, number, ctx.bot_player)
    else:
        review = await ctx.replays.review(ctx.asker, number, seat)
    say, pictures = await ctx.display_settings(public=False)
    return review_frame(say, review, source, number, round_, pictures=pictures)


def review_frame(say: Localizer, review: Review, source: Source, number: int, round_: int, *, pictures: bool) -> Frame:
    review = review._replace(players=told_apart(review.players))
    verdict = next((each for each in review.verdicts if each.number == round_), None)
    frame = _round(say, review, source, verdict, pictures) if verdict else _overview(say, review, pictures)
    costs = {str(each.number): dotted(_round_name(say, each), _cost(say, review, each)) for each in review.verdicts}
    menu = Menu(("review-round", source, number, review.seat), costs, str(round_), say("review-any-round"))
    return replace(
        frame,
        footer=say("footer-game", id=str(number)) if source is Source.GAME else say("daily-name", day=str(number)),
        buttons=tuple(_buttons(say, review, verdict, ("review-page", source, number))),
        menus=(menu,) if costs else (),
    )


def _overview(say: Localizer, review: Review, pictures: bool) -> Frame:
    mistakes, total = review.mistakes, say.number(review.cost)
    summary = say("review-total", points=total) if mistakes else say("review-clean" if review.own else "review-empty")
    every_cost = say.listed(f"{each.number}: {_figure(say, review, each)}" for each in review.verdicts)
    told = [_mistake(say, review, each) for each in mistakes]
    with_costs = partial(
        paragraphs, summary, *told, small(say("review-costs", costs=every_cost)) if every_cost else None
    )
    columns = [
        art.Column(
            each.view.pot[-1],
            None if each.number in review.drawn_in else float(each.cost),
            say.number(float(each.cost)) if _is_visible(each.cost) else "",
            each in mistakes,
        )
        for each in review.verdicts
    ]
    chart = Picture(
        partial(art.draw_review, columns, say("card-letters")), say("review-costs", costs=every_cost), with_costs
    )
    has_chart = pictures and bool(columns)
    return Frame(
        title=dotted(say("button-review"), say.name(review.players[review.seat])),
        text=paragraphs(summary, *told[:MISTAKES_BESIDE_CHART]) if has_chart else with_costs(),
        colour=Colour.INVITATION if mistakes else Colour.FELT,
        picture=chart if has_chart else None,
    )


def _mistake(say: Localizer, review: Review, verdict: Verdict) -> str:
    text = TacticsText(say, review.players, verdict.view)
    own, theirs = ("".join(map(text.card, verdict.view.hands[seat])) for seat in (review.seat, 1 - review.seat))
    pot = say("tactics-prize", points=say("count-points", count=engine.score(verdict.view.pot)))
    return lines(
        dotted(f"**{_round_name(say, verdict)}**", pot, f"**−{say.number(float(verdict.cost))}**"),
        say("versus", first=own, second=theirs),
        _advice(text, verdict),
    )


def _round(say: Localizer, review: Review, source: Source, verdict: Verdict, pictures: bool) -> Frame:
    text, made, best = TacticsText(say, review.players, verdict.view), verdict.made, verdict.best
    if verdict.cost >= LEAST_MISTAKE_COST:
        judgement = _advice(text, verdict)
    elif _is_visible(verdict.cost):
        judgement = say("review-close", played=text.card(made.card), better=text.card(best.card))
    else:
        judgement = say("review-best", played=text.card(made.card))
    chances = (f"{text.card(card)}\u00a0{_percent(say, chance)}" for card, chance in verdict.chances.items() if chance)
    told = lines(
        say("review-drawn") if verdict.number in review.drawn_in else None,
        judgement,
        say("review-chances" if source is Source.DAILY else "review-chances-strong", cards=dotted(*chances)),
    )
    with_cards = partial(paragraphs, text.seats(with_cards=True), told)
    marks = [(review.seat, best.pick, True), (review.seat, made.pick, False)]
    picture = text.picture(marks=marks if verdict.cost >= LEAST_MISTAKE_COST else [(review.seat, made.pick, True)])
    return Frame(
        title=dotted(text.title(), _cost(say, review, verdict)),
        text=told if pictures else with_cards(),
        colour=Colour.WAR if verdict.cost >= LEAST_MISTAKE_COST else Colour.FELT,
        picture=picture._replace(text_without=with_cards) if pictures else None,
    )


def _advice(text: TacticsText, verdict: Verdict) -> str:
    assert verdict.about
    why = text.say(f"reason-{verdict.reason}", about=text.card(verdict.about))
    return text.say("review-advice", played=text.card(verdict.made.card), better=text.card(verdict.best.card), why=why)


def _buttons(say: Localizer, review: Review, verdict: Verdict | None, action: tuple[object, ...]) -> Iterator[Button]:
    seat, other = review.seat, review.players[1 - review.seat]
    if verdict:
        before, after = verdict.number - 1, verdict.number + 1
        yield Button(say("button-previous-page"), (*action, seat, before, 0), disabled=not before)
        yield Button(say("button-next-page"), (*action, seat, after, 1), disabled=after > len(review.verdicts))
        yield Button(say("button-summary"), (*action, seat, OVERVIEW, 2))
    elif not other.bot:
        yield Button(say("button-review-other", name=say.plain_name(other)), (*action, 1 - seat, OVERVIEW, 0))


def _round_name(say: Localizer, verdict: Verdict) -> str:
    return say("title-round", round=str(verdict.number))


def _cost(say: Localizer, review: Review, verdict: Verdict) -> str:
    figure = _figure(say, review, verdict)
    return say("review-cost", points=figure) if figure[0].isdigit() else figure


def _figure(say: Localizer, review: Review, verdict: Verdict) -> str:
    if verdict.number in review.drawn_in:
        return "💤"
    return say.number(float(verdict.cost)) if _is_visible(verdict.cost) else "✅"


def _is_visible(cost: Fraction) -> bool:
    """Whether the cost is above 0.0 when rounded to one decimal."""
    return round(float(cost), 1) > 0


def _percent(say: Localizer, chance: Fraction) -> str:
    return say("percent", number=str(round(100 * chance)))
