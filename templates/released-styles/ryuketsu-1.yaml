# A house design: the book gives this style's character, but its cards are lost.
# These are its tracks as first released. They never change, as people have laminated them.
kind: style
name: Ryuketsu (1)
description: Sound basics, drilled for years, with an answer to everything.
color: "#d7263d"
offense:
  # Mediums and heavies on every side, with one energy strike to keep blocks honest.
  tiers:
    - [taunt, light, medium]
    - [medium, energy, heavy, light]
    - [heavy, medium, light, recycle, medium]
    - [recycle, light, medium, regain, grab, heavy]
    - [erased, unblockable, medium, erased, heavy, energy, erased]
  links:
    1a: [2a]
    1c: [2d]
    2b: [3b]
    3c: [4c]
defense:
  # Blocks of every weight, and one early reversal.
  tiers:
    - [taunt, heavy-block, taunt]
    - [regain, light-block, medium-block, reversal]
    - [heavy-block, medium-block, heavy-block, medium-block, energy-defense]
    - [dodge, counter, reversal, heavy-block, counter, medium-block]
    - [erased, dodge, erased, heavy-block, erased, regain, erased]
  links:
    2b: [3b]
    2c: [3c]
    3a: [4a]
