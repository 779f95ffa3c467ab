"""The rules engine: calls in, events out."""
