# A house design: the book gives this style's character, but its cards are lost.
kind: style
name: Cruel Dragon
description: Break the guard, break the will, and only then finish it.
color: "#2e7d32"
offense:
  tiers:
    - [light, medium, taunt]
    - [medium, grab, heavy, regain]
    - [heavy, unblockable, medium, energy, recycle]
    - [light, heavy, regain, heavy, medium, energy]
    - [erased, heavy, energy, heavy, unblockable, heavy, erased]
  links:
    2b: [3b]
    3c: [4d]
defense:
  tiers:
    - [light-block, medium-block, taunt]
    - [medium-block, heavy-block, regain, energy-defense]
    - [heavy-block, regain, energy-defense, medium-block, heavy-block]
    - [dodge, reversal, counter, heavy-block, dodge, reversal]
    - [erased, counter, dodge, reversal, regain, erased, erased]
  links:
    2c: [3d]
