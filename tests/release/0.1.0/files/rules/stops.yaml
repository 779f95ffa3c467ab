kind: ruleset
name: House stops
turbo:
  play:
    stops:
      light-block: [light, grab]
      heavy-block: [medium, heavy, energy]
      reversal: [light, energy]
      dodge: [heavy, unblockable]
      energy-defense: [energy, medium]
