"""War in words and pictures."""
