kind: contestant
name: Wren Okafor
description: A clockmaker's apprentice with a satchel of things that are nearly finished.
wish: A workshop with her own name over the door.
stats: {power: B, speed: D, durability: D, precision: B, range: C, potential: B}
abilities:
  - name: Brass Swarm
    cost: 2
    text: Forty wind-up beetles that obey a whistle.
    range: B
    ranks: {durability: C, precision: A}
    inflicts: {condition: swarmed, value: 3, rounds: 2, effect: {injuries: 1}}
techniques:
  - {name: Loose Screws, ability: Brass Swarm, text: The beetles take apart whatever they land on.}
impulses:
  - {name: Curious, text: She has to know how the other side's machine works.}
goals:
  - {name: Outdo her master, text: He entered once and lost in the first round.}
machines:
  - {name: Walking Workbench, boilers: 1, gas_tanks: 1, text: Three of its four legs work.}
