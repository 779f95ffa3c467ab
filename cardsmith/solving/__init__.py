"""Matrix games, intervals and match running. Nothing here knows either game."""
