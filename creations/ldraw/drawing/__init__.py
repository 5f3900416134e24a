"""Draws a model as the cards' figures are drawn: bright faces, ink lines and a flat shadow.

The view has no perspective. It is worked out on a grid of samples, several to a pixel, where x
runs to the right, y down and depth away from the viewer, all three counted in samples.
"""
