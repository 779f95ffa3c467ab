"""Rendering, printing and exporting whatever a game draws. It knows no game."""
