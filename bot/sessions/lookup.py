"""Finding what an id stands for."""

from bot.model.bracket import bracket_of
from bot.sessions.presenter import Shown
from bot.store import games, invitations, replaying, tournaments
from bot.store.database import Sql


async def find(sql: Sql, shown_id: int) -> Shown | None:
    """An invitation, or the game or tournament that it has become."""
    if invitation := await invitations.by_id(sql, shown_id):
        return invitation
    if table := await games.by_id(sql, shown_id):
        return await replaying.board(table)
    tournament = await tournaments.by_id(sql, shown_id)
    return bracket_of(tournament) if tournament else None
