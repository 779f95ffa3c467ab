"""What Turbo's commands print."""
