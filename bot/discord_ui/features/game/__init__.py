"""A game of War: the moves, the live board and the final one."""
