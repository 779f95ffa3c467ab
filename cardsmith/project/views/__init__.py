"""What `show` gives for the kinds of file that belong to no game."""
