"""The search for the fewest edits that make a style fair."""
