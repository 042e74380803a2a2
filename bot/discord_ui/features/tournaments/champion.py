"""What a tournament's channel is told: each round's results, and the champion. Then its threads are archived."""

from functools import partial

from discord import ButtonStyle

from bot import art
from bot.discord_ui.context import Context
from bot.discord_ui.courier import Courier, sends
from bot.discord_ui.delivery import threads
from bot.discord_ui.features.badges import award_lines
from bot.discord_ui.features.game.final import bracket_button
from bot.discord_ui.features.tournaments.bracket import round_line
from bot.discord_ui.features.tournaments.nights import join_next_button, next_night_line
from bot.discord_ui.frame import Button, Colour, Frame, Picture, lines, mentions, small
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button
from bot.model.gathering.bracket import Champion
from bot.model.letters import ArchiveThread, Crowning, RoundOver
from bot.model.player import told_apart
from bot.runtime.throttle import Cost
from bot.sessions.nights import NextNight


@button("run-again", cost=Cost.INVITATION)
async def run_again(ctx: Context, tournament_id: int) -> None:
    await ctx.post(await ctx.invitations.run_again(ctx.asker, tournament_id))


@sends(RoundOver)
async def post_round(courier: Courier, letter: RoundOver) -> None:
    if found := await courier.services.channels.round_of(letter):
        await courier.post(Frame(content=round_line(courier.say, *found)))


@sends(Crowning)
async def post_champion(courier: Courier, letter: Crowning) -> None:
    """By now the bracket is far up the channel, so the champion gets a message of their own."""
    if champion := await courier.services.channels.champion(letter):
        night = await courier.services.nights.next_in(letter.place.channel_id)
        await courier.post(champion_frame(courier.say, champion, night))


@sends(ArchiveThread)
async def archive_thread(courier: Courier, letter: ArchiveThread) -> None:
    # People may have started a game of their own there, and an archived thread takes no edits.
    if not await courier.services.channels.has_game(letter.place.channel_id):
        await threads.archive(courier.client, letter.place.channel_id)


def champion_frame(say: Localizer, champion: Champion, night: NextNight | None = None) -> Frame:
    players = [told_apart(champion.entrants)[position] for position in champion.places]
    winner, count = players[0], len(champion.entrants)
    has_runner_up = 2 in champion.places.values()
    steps = [art.Medallist(*step) for step in zip(champion.places.values(), say.drawn_names(players), strict=True)]
    heading = say.label(say("champion-heading"), "★ ♛ ★")
    alt = say("alt-podium", names=say.all_of(map(say.plain_name, players)))
    pings = (winner.id,) if winner.id else ()
    return Frame(
        title=say("bracket-champion", name=say.name(winner)),
        text=lines(
            say("champion-of", count=count, name=say.name(players[1]))
            if has_runner_up
            else say("champion-alone", count=count),
            None if champion.has_title else small(say("champion-no-title")),
            *award_lines(say, champion.awards),
            next_night_line(say, night) if night else None,
        ),
        colour=Colour.GOLD,
        picture=Picture(partial(art.draw_podium, heading, steps), alt) if champion.place.pictures else None,
        buttons=(
            *([join_next_button(say, night)._replace(row=-1)] if night else []),
            Button(
                say("button-run-again"),
                ("run-again", champion.tournament_id),
                ButtonStyle.secondary if night else ButtonStyle.success,
            ),
            bracket_button(say, champion.tournament_id),
        ),
        content=mentions(pings),
        pings=pings,
    )
