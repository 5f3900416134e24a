"""The pages of a battle, and what passes between them and the phones."""
