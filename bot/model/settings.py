"""What a server's moderators can set."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bot.model.errors import Refusal
from bot.model.game.setup import GOALS, Mode, Setup, setup_for
from bot.model.place import Place, shard_key_of
from bot.model.records.leaderboard import Rollover


class Threads(StrEnum):
    NEVER = "never"
    BUSY = "busy"
    ALWAYS = "always"


@dataclass(frozen=True, slots=True)
class GuildSettings:
    mode: Mode = Mode.CLASSIC
    pictures: bool = True
    threads: Threads = Threads.BUSY
    daily_cap: int = 10
    language: str | None = None
    season: int = 1
    usual: Mapping[str, int | str] = field(default_factory=dict)
    """The options that this server plays by unless a game says otherwise."""
    rollover: Rollover = Rollover.MANUAL
    season_ends_at: float | None = None
    results_channel: int | None = None
    champion_role: int | None = None
    daily_post: bool = False
    """Whether yesterday's best scores at the daily deal are posted in the results channel."""
    zone: str | None = None
    """The time zone in which a tournament's start is read, unless the host names one."""

    def place(self, guild_id: int, channel_id: int) -> Place:
        """Returns the place for a `Letter` that nobody asked for, which has no asker's language to fall back on."""
        return Place(channel_id, guild_id, self.language or "", self.pictures, shard_key=shard_key_of(guild_id))

    def setup(self, mode: Mode | None = None, players: int = 2, **options: Any) -> Setup:
        """A game's own options come first, then the goal of a mode that it names, then the usual rules."""
        given = {name: value for name, value in options.items() if value is not None}
        if (mode or self.mode) is Mode.TACTICS:
            if given:
                raise Refusal("tactics-has-no-options", option=next(iter(given)))
            # Tactics ignores the usual rules, but its setup carries them, in case the invitation is changed to War.
            return self.setup(Mode.CLASSIC, players).with_mode(Mode.TACTICS)
        usual = {name: value for name, value in self.usual.items() if not (mode and name in GOALS)}
        return setup_for(mode or self.mode, players=players, **usual | given)

    def usual_war(self) -> Setup:
        """Returns the game of War that the usual rules describe, even where the server's mode is tactics."""
        return replace(self, mode=Mode.CLASSIC if self.mode is Mode.TACTICS else self.mode).setup()

    def for_tournament(self, mode: Mode | None, final: Mode | None, **options: Any) -> tuple[Setup, Setup | None]:
        """Returns the setup of a tournament's matches, and that of its final if it differs.

        If the host chooses nothing, the final is in quick mode, which is sure to have wars.
        """
        if final is None and mode is None and all(value is None for value in options.values()):
            final = Mode.QUICK
        setup = self.setup(mode or Mode.BLITZ, **options)
        carried = {name: options[name] for name in options if name not in GOALS and final is not Mode.TACTICS}
        last = self.setup(final, **carried) if final else setup
        return setup, None if last == setup else last
