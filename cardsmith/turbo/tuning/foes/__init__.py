"""Changes to an encounter's foes that bring the party's chance into a band."""
