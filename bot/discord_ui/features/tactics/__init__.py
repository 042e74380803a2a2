"""Tactics in words and pictures, and the daily deal."""
