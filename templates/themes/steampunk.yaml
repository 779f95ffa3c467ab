# Law of Talos's default look.
kind: theme
name: Steampunk
description: Brass, rivets and clockwork, on parchment.
extends: arcade
ornament: rivets
slant: 0
style-colors: false
fonts:
  title: cinzel
colors:
  ink: "#2a190d"
  paper: "#fffaec"
  muted: "#6f5335"
  line: "#c9b184"
  panel: "#f3e4bf"    # also the parchment behind a Law of Talos page
  frame: "#b4692f"    # copper: pipes and frames
  plate: "#3a2213"
  accent: "#e6b84f"   # brass: rivets, gears and bezels
  offense: "#a8291b"  # in Law of Talos, Momentum below 0, and injuries
  defense: "#17695f"  # Momentum above 0, and house rulings
  mark: "#a8291b"
