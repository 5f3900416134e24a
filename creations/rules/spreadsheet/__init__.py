"""What a game needs to read its designs from the rows of a spreadsheet, and to write them."""
