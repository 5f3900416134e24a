"""What is left when a battle has ended: its report, and next week's armies."""
