"""Playing Turbo: markings, exchanges and fights."""
