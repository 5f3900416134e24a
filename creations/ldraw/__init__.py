"""Reads, measures and draws digital models: LDraw files and Studio's. No Django, and no game.

Lengths are in LDraw units (LDU), and y points down. The format is specified at
https://www.ldraw.org/article/218.html, with its extensions for BFC, MPD and colours.
"""
