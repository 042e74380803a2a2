"""What is kept: results, rankings, honours, replays, settings and privacy, and who may see or change each.

Lookups read on a connection of their own, so that none holds up a flip.
"""
