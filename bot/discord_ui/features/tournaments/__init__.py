"""Tournaments: the sign-up, the bracket and the champion."""
