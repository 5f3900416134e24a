"""New battle: its page, and the making of a battle, which a game night uses too."""
