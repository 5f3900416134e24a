"""Snowballs, a toy game with its own currency and stats, to show that shared code knows none."""
