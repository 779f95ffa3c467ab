"""Law of Talos's commands."""
