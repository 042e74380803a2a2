"""One game: its table, its pace, and what players may know of it."""
