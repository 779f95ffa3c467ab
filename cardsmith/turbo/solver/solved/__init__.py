"""Solved play: a strong estimate of the best play for a whole fight. See docs/model.md."""
