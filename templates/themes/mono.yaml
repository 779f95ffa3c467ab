kind: theme
name: Mono
description: Black lines on white, to spare ink.
extends: arcade
ornament: plain
style-colors: false
colors:
  ink: "#000000"
  muted: "#555555"
  line: "#aaaaaa"
  panel: "#ffffff"
  frame: "#ffffff"
  plate: "#ffffff"
  accent: "#ffffff"
  offense: "#000000"
  defense: "#ffffff"
  mark: "#555555"
icon-shading: gray
