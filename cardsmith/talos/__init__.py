"""Law of Talos: contestants, contests, fights and the tournament."""
