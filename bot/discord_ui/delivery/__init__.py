"""Getting frames onto the screen, in time and within the rate limits."""
