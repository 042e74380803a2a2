"""The bot's values, and the pure rules that act on them. Nothing here waits or reads a clock."""
