"""How large a model may be. docs/digital-models.md states these for players."""

MAX_MEGABYTES = 30  # Of the file, and of all that is unpacked from it.
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_LINES = 1_000_000
MAX_PARTS = 20_000
MAX_PLACEMENTS = 100_000  # Lines that place something, and submodels as they are placed.
MAX_NESTING = 40
MAX_TRIANGLES = 30_000_000  # Of all parts as they are placed. A line counts as a triangle.
MAX_DISTINCT_TRIANGLES = 3_000_000  # With each kind of part counted once. These take the memory.
MAX_LDU = 600_000  # From the origin. It is 10,000 inches.
MAX_NAME_LENGTH = 1000  # Of a file's name, and of its title.
