"""What every game has: its moves, its final board and its replay. `renderers` finds each kind's own frames."""
