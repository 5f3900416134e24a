"""What the board shows: its panels, rows and buttons. It is the same for every phone."""
