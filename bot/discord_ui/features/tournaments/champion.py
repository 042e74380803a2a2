"""What follows a tournament: the champion's post, and putting its threads away."""

from functools import partial

from bot import art
from bot.discord_ui.courier import Courier, sends
from bot.discord_ui.delivery import threads
from bot.discord_ui.features.badges import award_lines
from bot.discord_ui.features.game.seats import drawn_names
from bot.discord_ui.features.tournaments.bracket import bracket_button
from bot.discord_ui.frame import Colour, Frame, Picture, lines, mentions
from bot.discord_ui.localizer import Localizer
from bot.model.gathering.bracket import Champion
from bot.model.letters import ArchiveThread, Crowning
from bot.model.names import told_apart


@sends(Crowning)
async def post_champion(courier: Courier, letter: Crowning) -> None:
    """By now the bracket is far up the channel, so the champion gets a message of their own."""
    if champion := await courier.services.channels.champion(letter):
        await courier.post(champion_frame(courier.say, champion))


@sends(ArchiveThread)
async def archive_thread(courier: Courier, letter: ArchiveThread) -> None:
    # People may have started a game of their own there, and an archived thread takes no edits.
    if not await courier.services.channels.has_game(letter.place.channel_id):
        await threads.archive(courier.client, letter.place.channel_id)


def champion_frame(say: Localizer, champion: Champion) -> Frame:
    players = [told_apart(champion.entrants)[position] for position in champion.places]
    winner, runner_up, *_ = players
    steps = [art.Medallist(*step) for step in zip(champion.places.values(), drawn_names(say, players), strict=True)]
    heading = art.Label(say("champion-heading"), "★ ♛ ★")
    alt = say("alt-podium", names=say.all_of(map(say.plain_name, players)))
    pings = (winner.id,) if winner.id else ()
    return Frame(
        title=say("bracket-champion", name=say.name(winner)),
        text=lines(
            say("champion-of", count=len(champion.entrants), name=say.name(runner_up)),
            *award_lines(say, champion.awards),
        ),
        colour=Colour.GOLD,
        picture=Picture(partial(art.draw_podium, heading, steps), alt) if champion.place.pictures else None,
        buttons=(bracket_button(say, champion.tournament_id),),
        content=mentions(pings),
        pings=pings,
    )
