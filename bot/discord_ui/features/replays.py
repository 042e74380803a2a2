"""`/war replay`: a finished game, round by round, and the games that its option suggests."""

import re
import unicodedata
from collections.abc import Awaitable, Callable

from bot import text
from bot.discord_ui.context import Context, Services
from bot.discord_ui.features.game import renderers
from bot.discord_ui.features.history import game_summary
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import Command, button, command, suggests
from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.runtime.throttle import Cost

Summaries = Callable[[Services, Asker, Localizer], Awaitable[dict[int, str]]]


def game_number(typed: str) -> int:
    if (number := _number_in(typed)) is None:
        raise Refusal("no-such-game")
    return number


def _number_in(typed: str) -> int | None:
    """Read a number from `14`, `# 14`, `Game 14` in any language, or a suggestion's label, as some clients send."""
    words = (text.say(language, "footer-game", id="").strip(" #") for language in text.languages())
    form = rf"(?:{'|'.join(map(re.escape, words))})?[ #]*([0-9]{{1,18}})\.?(?: |$)"
    found = re.match(form, " ".join(unicodedata.normalize("NFKC", typed).split()), re.IGNORECASE)
    return int(found[1]) if found else None


def suggests_games(command: Command) -> Callable[[Summaries], None]:
    """Complete a command's `game` option from the games that the decorated function describes, by id."""

    def register(describe: Summaries) -> None:
        @suggests(command, "game")
        async def matching(services: Services, asker: Asker, say: Localizer, typed: str) -> dict[str, str]:
            labels = {str(n): f"#{n} {summary}" for n, summary in (await describe(services, asker, say)).items()}
            wanted = str(_number_in(typed) or typed.strip().casefold())
            return {value: label for value, label in labels.items() if wanted in label.casefold()}

    return register


@command("replay", private=True, cost=Cost.LOOKUP)
async def replay(ctx: Context, game: str) -> None:
    await open_replay(ctx, game_number(game))


@suggests_games(replay)
async def own_games(services: Services, asker: Asker, say: Localizer) -> dict[int, str]:
    games = await services.replays.own_games(asker)
    return {game.result.game_id: game_summary(say, game, markdown=False) for game in games}


@button("replay", private=True, cost=Cost.LOOKUP)
async def open_replay(ctx: Context, game_id: int) -> None:
    await ctx.tell(renderers.replay_frame(ctx.say, await ctx.replays.at_round(ctx.asker, game_id, 1)))


@button("seek", cost=Cost.REPLAY_STEP)
async def seek(ctx: Context, game_id: int, round_: int, _button: int) -> None:
    """`_button` only keeps the buttons' ids apart, as Discord demands, when several lead to one round."""
    await ctx.rewrite(renderers.replay_frame(ctx.say, await ctx.replays.at_round(ctx.asker, game_id, round_)))
