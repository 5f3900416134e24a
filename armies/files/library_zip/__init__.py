"""A whole library as a zip of army files (docs/army-file.md)."""
