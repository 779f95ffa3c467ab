kind: npc
name: Ogre
gender: male
mass: 6
style:
  offense:
    tiers:
      - [light, taunt, light]
      - [medium, grab, regain, medium]
      - [heavy, medium, recycle, energy, heavy]
      - [unblockable, light, heavy, medium, energy, unblockable]
      - [heavy, medium, energy, grab, heavy, medium, heavy]
  defense: heron.yaml
stats: {medium: 3, energy: 3, regain: 2, offense: 2, defense: 3, spirit: 2, chain: 2, life: 40, armor: 1}
traits: {intimidation: 4, apathy: 3}
weapons: [{type: club, descriptions: [dual, ice]}]
score: 2500
