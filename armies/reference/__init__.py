"""The reference sheet: its page, and its layout on paper. Each game words its own rules."""
