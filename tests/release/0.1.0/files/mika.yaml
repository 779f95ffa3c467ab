# A fighter with something under every key.
kind: fighter
name: Mika Ōta
player: Sam
description: Owes money in three ports.
portrait: art/face.png
age: 41
gender: female
mass: 2
style: {offense: heron.yaml, defense: loose.yml}
stats: {medium: 3, energy: 2, regain: 2, move: 3, offense: 4, defense: 4, chain: 4, life: "56", armour: 1}
traits: {insanity: 5, intellect: 5, charisma: 5}
disadvantages:
  - Addicted (common)
  - {name: possessed, trait: cruelty}
  - {name: old rival, fate: 10, text: Her sister.}
advantages: [ageless, {name: multilingual, count: 2}, {name: augmented arm, fate: 5, bonus: defense}]
skills: [{name: Knife Work, dice: 1, fate: 5}]
items: [{name: Flare, fate: 1, count: 2}]
weapons:
  - {type: axe, wielded: false}
  - {type: knife, descriptions: [fire], name: Ember, wielded: true}
score: 9,500
advances: {medium: 1, life: 2, intellect: 1}
