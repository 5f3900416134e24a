"""The colours of the bricks."""

ARMY = "#c0392b"  # cards/pictures.py replaces this one with the army's colour.
INK, RUBBER = "#171a23", "#2c3240"
DARK, GREY, STEEL, WHITE = "#434b5e", "#939eb0", "#cfd7e2", "#fbf7ee"
GOLD, FIRE, WOOD, TAN = "#ffc21a", "#ff7a1a", "#a0602f", "#ecc78c"
SKIN, PINK, GLASS, SEA = "#f7bd8c", "#ff9fb0", "#8fe6f7", "#4cc3ec"
GRASS, MOSS, GINGER, MIDNIGHT = "#58b848", "#9cc46a", "#d9661f", "#3d3f8f"
FAIR, OLIVE, BRONZE, UMBER = "#ffd9b8", "#dfa46c", "#c4834f", "#9c6440"  # With SKIN, skin tones.
