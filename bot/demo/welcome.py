"""What the visitor finds on arriving: some chat, and games that start with one click."""

from typing import NamedTuple

from bot.demo.world import World

CHAT = (
    (2, "who's up for cards tonight?"),
    (3, "only if it's War. I refuse to think after six"),
    (1, "{visitor} pick a game, we're all in 👀"),
)
"""The opening chat: each line's speaker, by seat, and its words."""


class Start(NamedTuple):
    icon: str
    title: str
    detail: str
    line: str
    """The command. In it and in `detail`, `{0}` to `{2}` are the names of the other players."""
    by_visitor: bool = True
    """Whether the visitor types the command. If not, the last of the other players does."""


STARTS = {
    "duel": Start("⚔️", "A duel", "You and {0}, first to three wars", "/war challenge @{0} mode:quick"),
    "tactics": Start("🧠", "Tactics", "Pick your card, and out-guess {0}", "/war challenge @{0} mode:tactics"),
    "daily": Start("📅", "Daily deal", "One try at today's cards", "/war daily"),
    "bot": Start("🤖", "Play the bot", "Just you, at your own pace", "/war challenge @Warbot mode:quick"),
    "table": Start("👥", "Table of four", "Everyone plays, and wars come often", "/war open mode:quick"),
    "tournament": Start("🏆", "Tournament", "A knockout, each match in a thread", "/war tournament"),
    "watch": Start("🍿", "Just watch", "{2} and {1} play, and you predict", "/war challenge @{1} mode:blitz", False),
}


async def chat(world: World) -> None:
    for seat, words in CHAT:
        await world.players[seat].send(world.channel, words.format(visitor=world.players[0].mention))
