"""Styles and fighters, and the checks that make them legal."""
