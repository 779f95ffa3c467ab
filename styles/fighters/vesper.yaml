kind: fighter
name: Vesper
description: Left the guild with its best blades and its list of clients.
age: 31
gender: male
style: bloody-claw
stats: {medium: 4, regain: 3, move: 4, offense: 5, defense: 4, life: 60}
traits: {cruelty: 7, apathy: 4, perception: 4}
disadvantages:
  - dark past
  - {name: on the run, fate: 20, text: The guild wants the list back.}
skills:
  - {name: Stealth, dice: 2, fate: 10}
weapons:
  - {type: claw, descriptions: [venomous], name: Last Word}
