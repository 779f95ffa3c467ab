# Legal, and far too strong: a lane of heavies, and a lane of counters.
kind: style
name: Iron Tyrant
description: Hits as hard as it can, and punishes any reply.
color: "#455a64"
offense:
  tiers:
    - [light, heavy, taunt]
    - [medium, heavy, grab, medium]
    - [unblockable, heavy, medium, energy, recycle]
    - [medium, heavy, regain, heavy, medium, energy]
    - [erased, heavy, energy, erased, unblockable, heavy, erased]
defense:
  tiers:
    - [light-block, counter, taunt]
    - [medium-block, counter, regain, medium-block]
    - [heavy-block, counter, energy-defense, regain, heavy-block]
    - [dodge, counter, reversal, heavy-block, dodge, reversal]
    - [erased, erased, erased, counter, erased, erased, erased]
