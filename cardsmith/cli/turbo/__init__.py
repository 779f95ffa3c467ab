"""Turbo's commands."""
