"""One file for each row of a spreadsheet, for any kind that a game offers."""
