"""Solving Turbo: the best markings, what they are worth, and how styles compare."""
