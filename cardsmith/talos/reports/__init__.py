"""Fights, tournaments and contestants in words and as JSON. Nothing here prints."""
