kind: ruleset
name: House talos
talos:
  build: {points: 12}
  rolls: {technique_bonus: 4}
  momentum: {limit: 2}
  harm: {stamina: 6}
  conditions:
    soaked: {modifier: -2, stats: [speed]}
  tournament: {boilers: 2, healing: false}
