"""The play sheet: a whole army in one table. It is made of what the cards say, in any game."""
