kind: ruleset
name: House damage
turbo:
  play:
    damage:
      light: {stat: energy, times: 0.75}
      heavy: {stat: medium, times: 2.5}
      grab: {stat: medium, times: 0.5}
      energy: {stat: energy, times: 2}
