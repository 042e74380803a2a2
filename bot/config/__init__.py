"""The host's settings: `sources` finds their text, and `settings` and `paths` check it."""

from bot.config.settings import Proxy, Settings, load
from bot.config.sources import NAMES, BadSetting

__all__ = ["NAMES", "BadSetting", "Proxy", "Settings", "load"]
