# Kept by 'cardsmith fight', which rewrites it whole: comments will not last.
kind: turbo-fight
format: 1
name: Brawl
id: bb3c9a8c8fafc6a0
seed: 1
rounds: 50
play: [greedy, greedy]
members:
  - {name: Ann, fighter: ann, side: party, life: 30, spirit: 1, plays: table, rolls: table}
  - {name: Bo, fighter: bo, side: party, life: 12, spirit: 1, plays: table, rolls: table}
  - {name: Ogre, fighter: ogre, side: foes, life: 20, spirit: 1, plays: table, rolls: table}
  - {name: Thug 1, fighter: thug, side: foes, life: 7, spirit: 1, plays: table, rolls: table}
  - {name: Thug 2, fighter: thug, side: foes, life: 7, spirit: 1, plays: table, rolls: table}
entries:
  - {order: {fighters: [Ann, Bo, Thug 2, Thug 1, Ogre]}}
  - {answer: {who: Ann, action: attack}}
  - {answer: {who: Ann, targets: [Thug 1, Thug 2]}}
  - {roll: {who: Ann, purpose: offense, faces: [6, 5, 4, 4, 4, 1]}}
  - {roll: {who: Thug 1, purpose: defense, successes: 1}}
  - {roll: {who: Thug 2, purpose: defense, successes: 0}}
  - {answer: {who: Ann, split: [3, 2]}}
  - {answer: {who: Ann, marking: "1a 2a 3a"}}
  - {answer: {who: Ann, marking: "1c 2d"}}
  - {answer: {who: Thug 1, marking: 1a}}
  - {answer: {who: Thug 2, marking: "", by: rules}}
  - {join: {members: [{name: Leech, fighter: leech, side: party, life: 10, spirit: 1, plays: table, rolls: table}]}}
  - {modify: {who: Bo, dice: 2, why: high ground}}
  - {unmodify: {who: Bo}}
  - {spirit: {who: Bo, to: 0}}
  - {life: {who: Bo, to: 9}}
  - {out: {who: Thug 2}}
  - {seats: {fighters: [Ogre], plays: computer, rolls: cardsmith}}
  - {answer: {who: Bo, action: recover}}
  - {roll: {who: Bo, purpose: recover, successes: 1}}
  - {answer: {who: Ogre, action: attack, by: cardsmith}}
  - {answer: {who: Ogre, targets: [Bo], by: cardsmith}}
  - {roll: {who: Ogre, purpose: offense, faces: [3, 1, 6, 5, 2], by: cardsmith}}
  - {roll: {who: Bo, purpose: defense, successes: 0}}
  - {answer: {who: Ogre, marking: "1b 2b", by: cardsmith}}
  - {answer: {who: Bo, marking: "", by: rules}}
  - {seats: {fighters: [Ogre], rolls: table}}
  - {answer: {who: Leech, action: attack}}
  - {roll: {who: Leech, purpose: offense, successes: 1}}
  - {roll: {who: Ogre, purpose: defense, successes: 0}}
  - {answer: {who: Leech, marking: 1a}}
  - {answer: {who: Ogre, marking: "", by: cardsmith}}
  - {end: {winner: party}}
fighters:
  ann:
    name: Ann
    kind: npc
    age: 30
    mass: 3
    score: 1000
    stats:
      medium: 4
      energy: 1
      regain: 1
      move: 4
      offense: 5
      defense: 3
      spirit: 1
      chain: 3
      combo: 1
      life: 30
      armor: 0
    style: {offense: plain, defense: plain}
    file: ann.yaml
  bo:
    name: Bo
    kind: npc
    age: 30
    mass: 3
    score: 900
    stats:
      medium: 2
      energy: 1
      regain: 1
      move: 3
      offense: 2
      defense: 3
      spirit: 1
      chain: 1
      combo: 1
      life: 25
      armor: 0
    weapons:
      - {type: knife, descriptions: [venomous]}
    style: {offense: plain, defense: plain}
    file: bo.yaml
  ogre:
    name: Ogre
    kind: npc
    age: 30
    mass: 5
    score: 2000
    stats:
      medium: 6
      energy: 1
      regain: 1
      move: 1
      offense: 3
      defense: 2
      spirit: 1
      chain: 1
      combo: 1
      life: 25
      armor: 1
    style: {offense: plain, defense: plain}
    file: ogre.yaml
  thug:
    name: Thug
    kind: npc
    age: 30
    mass: 3
    score: 300
    stats:
      medium: 2
      energy: 1
      regain: 1
      move: 2
      offense: 3
      defense: 2
      spirit: 1
      chain: 1
      combo: 1
      life: 25
      armor: 0
    style: {offense: plain, defense: plain}
    file: thug.yaml
  leech:
    name: Leech
    kind: npc
    age: 30
    mass: 3
    score: 500
    stats:
      medium: 3
      energy: 1
      regain: 1
      move: 1
      offense: 2
      defense: 1
      spirit: 1
      chain: 1
      combo: 1
      life: 25
      armor: 0
    style: {offense: plain-2, defense: plain-2}
    file: leech.yaml
styles:
  plain:
    name: Plain
    offense:
      tiers:
        - [light, light, light]
        - [medium, medium, medium, medium]
        - [heavy, heavy, heavy, heavy, heavy]
        - [heavy, heavy, heavy, heavy, heavy, heavy]
        - [heavy, heavy, heavy, heavy, heavy, heavy, heavy]
    defense:
      tiers:
        - [light-block, light-block, light-block]
        - [medium-block, medium-block, medium-block, medium-block]
        - [heavy-block, heavy-block, heavy-block, heavy-block, heavy-block]
        - [heavy-block, heavy-block, heavy-block, heavy-block, heavy-block, heavy-block]
        - [heavy-block, heavy-block, heavy-block, heavy-block, heavy-block, heavy-block, heavy-block]
  plain-2:
    name: Plain
    symbols:
      bite: {like: medium, tier: 1, drain: 2}
    offense:
      tiers:
        - [bite, light, light]
        - [medium, medium, medium, medium]
        - [heavy, heavy, heavy, heavy, heavy]
        - [heavy, heavy, heavy, heavy, heavy, heavy]
        - [heavy, heavy, heavy, heavy, heavy, heavy, heavy]
    defense:
      tiers:
        - [light-block, light-block, light-block]
        - [medium-block, medium-block, medium-block, medium-block]
        - [heavy-block, heavy-block, heavy-block, heavy-block, heavy-block]
        - [heavy-block, heavy-block, heavy-block, heavy-block, heavy-block, heavy-block]
        - [heavy-block, heavy-block, heavy-block, heavy-block, heavy-block, heavy-block, heavy-block]
turbo:
  balance: {}
  fighters: {budget: {stats: 75, traits: 30, equipment: 25}, age: {base: 30, years: 10, steps: 2, fate: 5, move: 1}, mass: {base: 3, max: 5, fate: 5}, stats: {medium: {start: 1, fate: 5, cap: 5, later: 5}, energy: {start: 1, fate: 5, cap: 5, later: 5}, regain: {start: 1, fate: 5, cap: 5, later: 5}, move: {start: 3, fate: 5, cap: 5, later: 5}, offense: {start: 3, fate: 10, cap: 5, later: 10}, defense: {start: 3, fate: 10, cap: 5, later: 10}, spirit: {start: 3, fate: 10, cap: 5, later: 10}, chain: {start: 3, fate: 10, cap: 5, later: 5}, combo: {start: 1, fate: 10, cap: 5, later: 10}, life: {start: 50, fate: 1, per: 2, later: 2}, armor: {start: 0, fate: 5, later: 5}}, traits: {fate: 2, later: 2}, limits: {weapons: 2, descriptions: 2, disadvantages: 1}, weapons: {brass-knuckles: {offense: 1, defense: 0, fate: 10}, gauntlets: {offense: 1, defense: 1, fate: 20}, knife: {offense: 2, defense: 0, fate: 20}, club: {offense: 2, defense: 0, fate: 20}, sword: {offense: 2, defense: 1, fate: 30}, tonfa: {offense: 2, defense: 1, fate: 30}, claw: {offense: 2, defense: 1, fate: 30}, scythe: {offense: 2, defense: 1, fate: 30}, spear: {offense: 2, defense: 1, fate: 30}, fan: {offense: 1, defense: 2, fate: 30}, staff: {offense: 1, defense: 2, fate: 30}, ax: {offense: 3, defense: 0, fate: 30}, shield: {offense: 0, defense: 3, fate: 30}, pistol: {offense: 4, defense: 0, fate: 40}}, descriptions: {great: {offense: 2, fate: 20, except: [brass-knuckles, knife]}, chained: {ranged: true, fate: 15, only: [ax, knife, scythe]}, throwing: {ranged: true, fate: 15, only: [ax, knife, scythe]}, dual: {copies: 2, except: [spear, staff]}, holy: {offense: 1, defense: 2, fate: 30, against: {description: demonic, offense: 3, defense: 2}, excludes: [demonic]}, demonic: {offense: 4, fate: 30, against: {description: holy, offense: 1, defense: 0}, excludes: [holy]}, magical: {effect: magical, fate: 30}, fire: {effect: fire, fate: 30}, ice: {effect: ice, fate: 30}, electric: {effect: electric, fate: 30}, venomous: {effect: venomous, fate: 30, except: [pistol, fan, shield, staff, club, brass-knuckles, gauntlets]}}, disadvantages: {addicted: {levels: {rare: 10, uncommon: 20, common: 30}}, vow: {levels: {minor: 10, intermediate: 20, major: 30}}, dark-past: {fate: 15}, inexperienced: {fate: 30}, possessed: {fate: 40}, bad-reputation: {}, crazed: {}, amnesiac: {}, crippling-fear: {}, honor-bound: {}, lost-appendage: {}, old-rival: {}, on-the-run: {}, pawn-in-the-game: {}}, advantages: {ageless: {fate: 20}, multilingual: {fate: 5}, augmented-arm: {dice: 2}}, skills: {}, items: {}, score: {base: 1000, per_fate: 10}, ranks: {fate: 15, milestones: [40, 30, 20, 10, 1], milestone_fate: 45, spend_from: 49, scores: [0, 3500, 5500, 9000, 13000, 17500, 22500, 27000, 33000, 39500, 46500, 54000, 62000, 70500, 79500, 89000, 99000, 109500, 120500, 132000, 144000, 156500, 169500, 183000, 197000, 201700, 206400, 211100, 215800, 220500, 225200, 229900, 234600, 239300, 244000, 263500, 283500, 304000, 325000, 346500, 368500, 391000, 414000, 437500, 461500, 486000, 511000, 536500, 562500, 600000]}, npc: {medium: 1, energy: 1, regain: 1, move: 1, offense: 1, defense: 1, spirit: 1, chain: 1, combo: 1, life: 25, armor: 0}, standard: {age: 30, mass: 3, stats: {medium: 4, energy: 4, regain: 2, move: 3, offense: 5, defense: 4, spirit: 3, chain: 3, combo: 1, life: 70, armor: 0}, traits: {intimidation: 5, confidence: 5, cruelty: 5}, weapons: [{type: gauntlets}], disadvantages: [{name: vow, level: minor}]}, panel: [{name: heavy hitter, mass: 4, stats: {medium: 5, energy: 3, regain: 2, move: 4, offense: 4, defense: 4, life: 70}, traits: {intimidation: 8, cruelty: 4, apathy: 3}, weapons: [{type: brass-knuckles}], disadvantages: [{name: dark past}]}, {name: armored defender, stats: {medium: 3, energy: 3, regain: 2, offense: 4, defense: 5, life: 70, armor: 2}, traits: {apathy: 7, intimidation: 4, cruelty: 4}, weapons: [{type: gauntlets}], disadvantages: [{name: vow, level: minor}]}, {name: energy user, stats: {medium: 3, energy: 5, offense: 4, defense: 4, spirit: 5, life: 60}, traits: {intellect: 6, confidence: 5, cruelty: 4}, weapons: [{type: spear}], disadvantages: [{name: vow, level: intermediate}]}, {name: combo fighter, stats: {medium: 4, offense: 5, defense: 4, chain: 4, combo: 2, life: 70}, traits: {confidence: 7, annoyance: 4, cruelty: 4}, weapons: [{type: tonfa}], disadvantages: [{name: dark past}]}, {name: dice roller, stats: {medium: 3, energy: 2, regain: 2, move: 5, offense: 5, defense: 5, life: 60}, traits: {perception: 6, cruelty: 5, intimidation: 4}, weapons: [{type: gauntlets, descriptions: [dual]}], disadvantages: [{name: vow, level: intermediate}]}]}
  play: {dice: {sides: 6, success: 4}, stops: {light-block: [light], medium-block: [light, medium], heavy-block: [light, medium, heavy], reversal: [light, medium, heavy, unblockable, grab], dodge: [light, medium, heavy, unblockable, grab, energy], energy-defense: [light, medium, heavy, unblockable, grab, energy]}, counter: [light, medium, heavy, unblockable, grab], damage: {light: {stat: medium, times: 0.5}, medium: {stat: medium, times: 1}, heavy: {stat: medium, times: 2}, unblockable: {stat: medium, times: 1}, energy: {stat: energy, times: 1}, grab: {stat: medium, times: 0}}, spirit-cost: 1, effects: {fire: 1, electric: 1, venom: 1, ice: 3}, taunts: {intimidation: {opponent-dice: -2}, confidence: {dice: 2}, charisma: {opponent-dice: -3, opposite-sex: true}, insanity: {gamble: 2}, annoyance: {successes: 2, opponent-dice: 1}, apathy: {dice: -1, opponent-successes: -2}, cruelty: {dice: 1, opponent-successes: -2}, mercy: {successes: 2, opponent-dice: 2}, perception: {rescue: 2, rescue-up-to: 2}, intellect: {pool-times: 2}}, disadvantages: {addicted: -5, inexperienced: -5, inexperienced-except: [annoyance], possessed: -6}, fight: {rounds: 50, ally-dice: 1, engaged: standing, mass-dice: 1, recharge: 1, recover: 1}, difficulty: {easy: 90, fair: 70, hard: 40}}
  template: {widths: [3, 4, 5, 6, 7], reach: 0.5}
  tiers: {offense: {light: 1, taunt: 1, medium: 2, grab: 2, regain: 2, heavy: 3, unblockable: 3, energy: 3, recycle: 3}, defense: {light-block: 1, taunt: 1, medium-block: 2, regain: 2, heavy-block: 3, energy-defense: 3, dodge: 4, reversal: 4, counter: 4}}
  symbols: {}
  style-symbols: true
complete: true
