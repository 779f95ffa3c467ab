# Legal only on the project's template.
name: Flat
offense:
  tiers:
    - [light, unblockable, taunt]
    - [grab, medium, regain]
    - [heavy, recycle, energy]
    - [unblockable, erased, erased]
defense:
  tiers:
    - [light-block, taunt, medium-block]
    - [medium-block, regain, light-block]
    - [heavy-block, energy-defense, counter]
    - [erased, reversal, erased]
