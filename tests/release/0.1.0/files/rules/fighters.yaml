kind: ruleset
name: House fighters
turbo:
  fighters:
    budget: {stats: 100, traits: 36}
    age: {years: 8, fate: 4}
    stats:
      life: {start: 40, fate: 1, per: 3}
      chain: {cap: 6, later: 8}
    weapons:
      nunchaku: {offense: 2, defense: 1, fate: 25}
    descriptions:
      weighted: {offense: 1, fate: 10, only: [nunchaku, club]}
    skills:
      parkour: {dice: 2, fate: 5}
    disadvantages:
      old-rival: {fate: 10}
    ranks: {fate: 20}
    npc: {life: 20}
    standard:
      stats: {life: 40, offense: 4}
      weapons: [{type: nunchaku}]
