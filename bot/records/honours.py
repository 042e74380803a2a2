"""Giving badges, and taking them back with a void."""

from collections.abc import Sequence

from bot.model.records.badges import Award, Badge
from bot.store import badges, careers
from bot.store.sqlite.database import Sql


async def award(tx: Sql, awards: Sequence[Award], guild_id: int | None, game_id: int | None) -> tuple[Award, ...]:
    """Returns those that are new. One that a void took back can be earned again."""
    held = await badges.held_among(tx, [player.id for _, player in awards])
    new = tuple(each for each in awards if (each.player.id, each.badge) not in held)
    await badges.put(tx, [(player.id, badge) for badge, player in new], guild_id, game_id)
    return new


async def follow_void(tx: Sql, game_id: int, voided: bool) -> None:
    """A game's badges go and come back with it, except First Win, which passes to the earliest win that counts."""
    await badges.set_voided(tx, game_id, voided)
    for user_id, badge in await badges.earned_in(tx, game_id):
        if voided and badge is Badge.FIRST_WIN and (win := await careers.first_win(tx, user_id)):
            await badges.put(tx, [(user_id, badge)], win.guild_id, win.game_id)
