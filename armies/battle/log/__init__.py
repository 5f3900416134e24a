"""A battle's log: which taps count, how they are stored, and how they are replayed."""
