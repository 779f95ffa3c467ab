"""Turbo on paper: cards, sheets, the rules reference and the game-night pack."""
