"""The endings of models' file names, for file choosers. A file is recognised by its bytes."""

# A player who chooses Digital Designer's .lxf is told how to convert it.
ENDINGS = (".ldr", ".mpd", ".dat", ".io", ".lxf")
