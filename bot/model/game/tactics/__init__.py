"""Tactics as a `Table` and a `Board`."""
