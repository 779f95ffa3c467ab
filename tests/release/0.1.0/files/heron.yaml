# Every key of a style.
kind: style
format: 1
name: Iron Heron   # after the bird
author: Renée
description: Stands on one leg, and waits.
color: "#5e35b1"
offense:
  tiers:
    - [taunt, heavy, energy]
    - [medium, grab, recycle, taunt]
    - [heavy, unblockable, medium, energy, recycle]
    - [light, heavy, regain, heavy, medium, energy]
    - [erased, erased, energy, erased, unblockable, erased, erased]
  links:
    2b: [3c]   # no way to the left
defense:
  tiers:
    - [counter, medium-block, taunt]
    - [energy-defense, regain, taunt, light-block]
    - [heavy-block, dodge, energy-defense, reversal, heavy-block]
    - [dodge, reversal, counter, heavy-block, dodge, reversal]
    - [erased, erased, erased, erased, erased, erased, erased]
