"""Invitations, games and tournaments as they unfold in time. Nothing here knows of Discord."""
