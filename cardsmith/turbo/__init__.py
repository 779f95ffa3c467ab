"""Turbo, the fighting-game RPG by Anti-grav."""
