"""An army as a spreadsheet: one row is one entry (docs/army-file.md)."""
