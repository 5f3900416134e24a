"""The parts of a card that the games with gear, weapons and prices share."""
