"""One game, of any kind: a `Table` with its secrets, and the `Board` that players may see."""
