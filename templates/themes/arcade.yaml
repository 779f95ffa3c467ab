# Turbo's default look. Every theme starts from these values unless it extends another.
kind: theme
name: Arcade
description: A 1990s arcade fighter, with a bold frame in each style's color.
ornament: arcade      # arcade, rivets or plain
slant: 12             # how far titles lean, in degrees
style-colors: true    # false keeps `colors.frame` even when a style has a color of its own
fonts:
  title: russo-one
  text: fira-sans-condensed
  bold: fira-sans-condensed-bold
colors:
  ink: "#17132e"      # text and outlines
  paper: "#ffffff"    # inside boxes and panels; keep it light, so that a pen shows
  muted: "#615d78"    # captions and notes
  line: "#b9b6c9"     # rules, and lines to write on
  panel: "#f1effa"    # shaded rows and tiles
  frame: "#6a3de0"    # the frame, when a style has no color
  plate: "#17132e"    # behind names and headings
  accent: "#ffd21f"   # highlights
  offense: "#e8261f"
  defense: "#1560e8"
  mark: "#e6007e"     # a marked path
icon-shading: color   # color, gray or none
