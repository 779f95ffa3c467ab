# A house design: the book gives this style's character, but its cards are lost.
kind: style
name: Cruel Dragon
description: Break the guard, break the will, and only then finish it.
color: "#2e7d32"
offense:
  tiers:
    - [light, taunt, taunt]
    - [grab, heavy, heavy, taunt]
    - [heavy, heavy, grab, taunt, medium]
    - [grab, medium, heavy, heavy, grab, light]
    - [erased, medium, unblockable, heavy, heavy, medium, erased]
  links:
    1a: [2a]
    2b: [3c]
    2d: [3e]
    3d: [4d]
defense:
  tiers:
    - [light-block, light-block, counter]
    - [taunt, heavy-block, taunt, taunt]
    - [medium-block, heavy-block, energy-defense, heavy-block, medium-block]
    - [counter, taunt, heavy-block, reversal, counter, heavy-block]
    - [erased, reversal, erased, heavy-block, erased, reversal, erased]
  links:
    1c: [2d]
    3c: [4d]
    3e: [4f]
