"""Getting frames into Discord, in time and within the rate limits. `planning` decides, and `sync` acts."""
