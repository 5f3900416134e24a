"""Draws the emblems, backdrops and other art that a card shows in its army's colours."""
