# yaml-language-server: $schema=../.cardsmith/schemas/fighter.schema.json
kind: fighter
name: Kaede
description: A courier who settles old debts between deliveries.
age: 24
gender: female
mass: 3
style: ../styles/my-first-style.yaml
stats: {medium: 3, energy: 2, regain: 1, move: 3, offense: 4, defense: 4, spirit: 3, chain: 3, combo: 1, life: 60, armor: 1}
traits: {confidence: 8, perception: 7}
disadvantages: [{name: vow, level: minor}, {name: old rival, fate: 10}]
advantages: [{name: multilingual, count: 1}]
skills: [{name: Parkour, dice: 2, fate: 5}]
items: [{name: Motorbike, fate: 5}]
weapons: [{type: knife, descriptions: [throwing]}]
score: 3600
advances: {medium: 1, life: 4}
