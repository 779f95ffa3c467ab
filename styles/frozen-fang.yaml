# A house design: the book gives this style's character, but its cards are lost.
kind: style
name: Frozen Fang
description: Cold spirit that holds an opponent off and then shuts them down.
color: "#1e88e5"
offense:
  tiers:
    - [light, medium, taunt]
    - [energy, medium, light, heavy]
    - [grab, unblockable, energy, grab, energy]
    - [medium, energy, grab, regain, medium, energy]
    - [erased, unblockable, energy, erased, energy, regain, erased]
  links:
    1a: [2a]
    2b: [3b]
    3c: [4c]
defense:
  tiers:
    - [light-block, light-block, taunt]
    - [medium-block, reversal, medium-block, energy-defense]
    - [energy-defense, medium-block, energy-defense, reversal, heavy-block]
    - [energy-defense, counter, reversal, dodge, energy-defense, reversal]
    - [erased, regain, erased, heavy-block, erased, reversal, erased]
  links:
    1c: [2d]
    2d: [3e]
    3c: [4d]
