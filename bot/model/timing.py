"""Lengths of time that several parts share, in seconds."""

DAY = 86_400
EARLY = 0.002
"""A timer may ring this much before its time, as it runs on a different clock."""
