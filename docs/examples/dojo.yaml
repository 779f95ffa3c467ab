# A plain style for the examples in docs/playing.md. The left edges are the book's worked example.
kind: style
name: Dojo
offense:
  tiers:
    - [light, taunt, light]
    - [medium, grab, regain, medium]
    - [heavy, medium, recycle, energy, heavy]
    - [unblockable, light, heavy, medium, energy, unblockable]
    - [heavy, medium, energy, grab, heavy, medium, heavy]
defense:
  tiers:
    - [light-block, taunt, light-block]
    - [medium-block, regain, medium-block, medium-block]
    - [reversal, heavy-block, energy-defense, heavy-block, counter]
    - [regain, dodge, counter, heavy-block, reversal, dodge]
    - [erased, dodge, heavy-block, regain, reversal, counter, erased]
