"""Getting frames into Discord, in time and within the rate limits. `tracking` decides, and `sync` acts."""
