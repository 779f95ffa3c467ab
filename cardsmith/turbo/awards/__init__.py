"""Who earned what in a finished fight, and whose files already hold it."""
