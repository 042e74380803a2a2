"""What the bot deals in, and the pure rules on it. Everything is immutable, and nothing here waits or reads a clock."""
