# A house design: the book gives this style's character, but its cards are lost.
kind: style
name: Bloody Claw
description: An assassin's art. Each precise cut feeds the one who makes it.
color: "#8e1b6b"
offense:
  tiers:
    - [light, unblockable, recycle]
    - [regain, light, light, regain]
    - [medium, regain, unblockable, unblockable, grab]
    - [regain, taunt, medium, unblockable, medium, heavy]
    - [erased, regain, erased, unblockable, erased, unblockable, erased]
  links:
    1b: [2b]
    2a: [3a]
    2b: [3b]
    3b: [4b]
defense:
  tiers:
    - [light-block, taunt, light-block]
    - [light-block, medium-block, counter, light-block]
    - [heavy-block, medium-block, dodge, heavy-block, medium-block]
    - [counter, regain, dodge, regain, counter, reversal]
    - [erased, dodge, regain, erased, regain, dodge, erased]
  links:
    1a: [2a]
    1c: [2d]
    3b: [4c]
