"""Contestants, the rules in force and the tournament, with their checks."""
