# The tracks that `cardsmith new style` starts from.
kind: style
name: Starter
color: "#5e35b1"
offense:
  tiers:
    - [light, medium, taunt]
    - [medium, grab, heavy, regain]
    - [heavy, unblockable, medium, energy, recycle]
    - [light, heavy, regain, heavy, medium, energy]
    - [erased, heavy, energy, heavy, unblockable, heavy, erased]
  links:
    2b: [3b]
defense:
  tiers:
    - [light-block, medium-block, taunt]
    - [medium-block, heavy-block, regain, energy-defense]
    - [heavy-block, regain, energy-defense, medium-block, heavy-block]
    - [dodge, reversal, counter, heavy-block, dodge, reversal]
    - [erased, counter, dodge, reversal, regain, erased, erased]
  links:
    2c: [3d]
