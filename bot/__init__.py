"""The card game War, for Discord."""
