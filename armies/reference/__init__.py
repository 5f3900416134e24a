"""The reference sheet: the rules that an army needs at the table, in our own words."""
