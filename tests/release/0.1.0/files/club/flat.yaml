# Legal only on the project's template.
name: Flat
offense:
  tiers:
    - [light, medium, taunt]
    - [grab, medium, regain]
    - [heavy, recycle, energy]
    - [unblockable, erased, heavy]
defense:
  tiers:
    - [light-block, taunt, medium-block]
    - [medium-block, regain, light-block]
    - [heavy-block, energy-defense, counter]
    - [erased, reversal, erased]
