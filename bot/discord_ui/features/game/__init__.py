"""What every game has: its moves, its final board and its replay. `looks` finds the frames that each kind brings."""
