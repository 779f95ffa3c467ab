kind: npc
name: Baron Grimm
description: Owns the arena, the referee and most of the crowd.
gender: male
mass: 5
style: cruel-dragon
stats: {medium: 5, energy: 4, regain: 2, move: 2, offense: 4, defense: 4, spirit: 3, chain: 3, combo: 1, life: 95, armor: 1}
traits: {intimidation: 8, cruelty: 7}
weapons:
  - {type: gauntlets, descriptions: [electric]}
