"""Draws the brick figures on the stat cards: `uv run python -m scripts.figures`."""
