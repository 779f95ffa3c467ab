"""Immutable shapes, measured text, units and colours."""
