"""Matrix games and intervals. Nothing here knows either game."""
