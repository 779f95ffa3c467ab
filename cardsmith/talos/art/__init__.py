"""Law of Talos on paper: sheets, the Momentum card, the reference and the bracket."""
