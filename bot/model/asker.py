"""The person behind a command or a click."""

from dataclasses import dataclass

from bot.model.errors import Refusal
from bot.model.place import Place, shard_key_of
from bot.model.player import Player
from bot.model.settings import GuildSettings, Threads


@dataclass(frozen=True, slots=True)
class Asker:
    """Who is asking, where, and what the bot may do there."""

    user_id: int
    name: str
    username: str
    channel_id: int
    guild_id: int | None
    """The server's id, or None outside the servers that have the bot."""
    interaction_id: int
    """The id of this command or click. It goes into the seed of a game that it starts, as nobody can know it ahead."""
    language: str
    """The language for public messages, unless the server has set its own."""
    botless_guild_id: int | None = None
    """The server's id, if the commands can be used there but the bot is not a member."""
    manages_server: bool = False
    alone_with_bot: bool = False
    replies_are_public: bool = True
    can_attach: bool = True
    can_post: bool = True
    can_thread: bool = True

    @property
    def player(self) -> Player:
        return Player(self.user_id, self.name, username=self.username)

    def managed_guild(self) -> int:
        """Returns the server's id, or refuses all but its managers, as a server can override Discord's own check."""
        if self.botless_guild_id:
            raise Refusal("needs-bot")
        if self.guild_id is None or not self.manages_server:
            raise Refusal("admins-only")
        return self.guild_id

    def place(self, settings: GuildSettings) -> Place:
        return Place(
            self.channel_id,
            self.guild_id,
            settings.language or self.language,
            pictures=settings.pictures and self.can_attach,
            reachable=self.guild_id is not None or self.alone_with_bot,
            shard_key=shard_key_of(self.guild_id or self.botless_guild_id),
        )

    def threads(self, settings: GuildSettings) -> Threads:
        return settings.threads if self.can_thread else Threads.NEVER
