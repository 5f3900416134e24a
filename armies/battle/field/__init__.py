"""A battle as it stands, and what each tap does to it. Nothing here reads the database."""
