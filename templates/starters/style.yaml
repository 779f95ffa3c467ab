# The tracks that `cardsmith new style` starts from. They win 40% to 60% against each of the five.
kind: style
name: Starter
color: "#5e35b1"
offense:
  tiers:
    - [light, taunt, medium]
    - [light, heavy, recycle, light]
    - [unblockable, unblockable, medium, grab, heavy]
    - [heavy, medium, grab, energy, medium, unblockable]
    - [erased, medium, heavy, erased, regain, medium, erased]
defense:
  tiers:
    - [heavy-block, light-block, light-block]
    - [medium-block, regain, dodge, taunt]
    - [regain, medium-block, heavy-block, medium-block, energy-defense]
    - [counter, reversal, heavy-block, counter, dodge, reversal]
    - [erased, heavy-block, erased, energy-defense, erased, energy-defense, erased]
