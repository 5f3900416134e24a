"""The scenes that an army's figures stand in."""

DEFAULT_BACKDROP = "sunrise"
BACKDROPS = (DEFAULT_BACKDROP, "castle", "forest", "desert", "sea", "city", "space")
