# Use it with --theme FILE. Whatever you delete comes from the theme that this one extends.
kind: theme
name: New Theme
extends: arcade

ornament: arcade  # arcade, rivets or plain
slant: 12  # how far titles lean, in degrees
style-colors: true  # false gives every card the frame color below
icon-shading: color  # color, gray or none

colors:
  ink:     "#17132e"  # Text, outlines and links.
  paper:   "#ffffff"  # The inside of boxes and panels. Keep it light, so that a pen shows.
  muted:   "#615d78"  # Captions and notes.
  line:    "#b9b6c9"  # Rules, erased boxes and lines to write on.
  panel:   "#f1effa"  # Shaded rows and tiles.
  frame:   "#6a3de0"  # The frame, when a style has no color of its own.
  plate:   "#17132e"  # Behind names and headings.
  accent:  "#ffd21f"  # Highlights.
  offense: "#e8261f"  # The offense banner, and whatever else stands for attack or life.
  defense: "#1560e8"  # The defense banner, and whatever else stands for defense.
  mark:    "#e6007e"  # A marked path and its combo loops.

# Your own fonts and pictures. Paths start from this file's folder.
# fonts:
#   title: fonts/my-title.ttf  # or russo-one, cinzel, press-start-2p, fira-sans-condensed-bold
#   text: fonts/my-text.ttf
#   bold: fonts/my-bold.ttf
# artwork:
#   frame: art/frame.png
#   offense: art/flames.png  # behind the track, so keep it pale
#   defense: art/waves.png
#   logo: art/logo.png
# icon-colors:
#   heavy: crimson
# icons:
#   taunt: art/taunt.png
