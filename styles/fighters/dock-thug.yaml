kind: npc
name: Dock Thug
description: Comes in threes.
style: {offense: cruel-dragon, defense: ryuketsu}
stats: {medium: 2, move: 2, offense: 3, defense: 3, life: 25}
traits: {intimidation: 2}
weapons: [club]
