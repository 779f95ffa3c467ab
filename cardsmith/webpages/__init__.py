"""Reports as self-contained web pages, for either game."""
