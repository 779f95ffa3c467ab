"""A user's files: finding, reading and validating them, and their settings. It knows no game."""
