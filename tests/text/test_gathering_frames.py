"""The fullest invitations and brackets fit in a Discord message, in every language."""

from dataclasses import replace

import pytest

from bot import engine
from bot.discord_ui.features.subjects import frame_of
from bot.discord_ui.features.tournaments.champion import champion_frame
from bot.discord_ui.localizer import Localizer
from bot.engine import MAX_PLAYERS
from bot.model.gathering import bracket
from bot.model.gathering.invitation import MOST_ENTRANTS, Closed, Invitation, Kind, Schedule
from bot.model.gathering.tournament import Tournament
from bot.sessions.presenter import Repost
from bot.text import languages
from tests.effort import sample
from tests.text import extremes
from tests.text.extremes import BIG_ID, FULLEST_SETUP, NOW, SNOWFLAKE, check_fits, stages

pytestmark = pytest.mark.parametrize("language", sample(languages(), 3))


def invitations(language):
    people = extremes.players(MAX_PLAYERS)
    table = Invitation(
        id=BIG_ID,
        version=1,
        kind=Kind.OPEN,
        place=extremes.place(language),
        setup=FULLEST_SETUP,
        fingerprint=engine.fingerprint(extremes.seed(0)),
        players=people,
        capacity=MAX_PLAYERS,
        expires_at=NOW,
    )
    challenge = replace(table, kind=Kind.CHALLENGE, pending=tuple(player.id for player in people[1:]))
    yield table
    yield replace(table, players=people[:1])
    yield challenge
    yield replace(challenge, rematch_of=BIG_ID)
    yield replace(challenge, players=people[:3], capacity=3, pending=(people[2].id,), declined=people[3:])
    crowd = extremes.players(MOST_ENTRANTS)
    sign_up = replace(table, kind=Kind.TOURNAMENT, players=crowd, capacity=MOST_ENTRANTS, final=FULLEST_SETUP)
    yield sign_up
    for checking_in in (False, True):
        yield replace(sign_up, schedule=Schedule(NOW, True, checking_in))
    night = replace(sign_up, schedule=Schedule(NOW, True, role_id=SNOWFLAKE, weekly=True), holder=people[0])
    yield from (replace(night, closed=closed) for closed in (None, Closed.TOO_FEW, Closed.MISSED))
    for closed in set(Closed) - {Closed.MISSED}:
        yield replace(table, closed=closed, declined=people[1:], thread_id=SNOWFLAKE)


def test_every_kind_of_invitation(language):
    for invitation in invitations(language):
        check_fits(frame_of(invitation, pings=Repost.pinging(invitation.entrants).pings))


@pytest.mark.parametrize("entrants", [33, MOST_ENTRANTS])
def test_a_bracket_at_every_stage(language, entrants):
    people = extremes.players(entrants)
    text_only = replace(extremes.place(language), pictures=False)
    start = Tournament(BIG_ID, 1, text_only, FULLEST_SETUP, extremes.seed(0), people, True, final=FULLEST_SETUP)
    for tournament in (start, *stages(start)):
        check_fits(frame_of(bracket.bracket_of(tournament)))
    check_fits(champion_frame(Localizer(language), bracket.champion_of(tournament, has_title=False, earned_badge=True)))
