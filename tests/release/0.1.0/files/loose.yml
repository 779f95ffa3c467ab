# The spellings that docs/files.md allows, and no kind.
Name: 010
colour: crimson
Offence:
  tiers:
    - [Light, TAUNT, light]
    - [medium, grab, regain, medium]
    - [heavy, medium, recycle, energy, “heavy”]
    - [unblockable, light, heavy, medium, energy, unblockable]
    - [heavy, medium, energy, grab, heavy, medium, heavy]
  links:
    2A: 3a
    2b: 3b, 3c
Defence:
  tiers:
    - [LIGHT BLOCK, taunt, light_block]
    - [medium-block, regain, medium-block, medium-block]
    - [reversal, heavy-block, energy-defence, heavy-block, counter]
    - [regain, dodge, counter, heavy-block, reversal, dodge]
    - [erased, dodge, heavy-block, regain, reversal, counter, erased]
