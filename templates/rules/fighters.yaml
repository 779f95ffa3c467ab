# The default ruleset: what a Turbo fighter is made of, and what each part costs in fate.
# Values are the book's unless marked House.
kind: ruleset
turbo:
  fighters:
    budget:
      stats: 75      # stage 1: stats, life and armor
      traits: 30     # kept apart, and lost if unspent
      equipment: 25  # added for stage 3: weapons and items
    # Each full step older gives fate and costs move; each step younger does the reverse.
    age: {base: 30, years: 10, steps: 2, fate: 5, move: 1}
    # Each point over the base costs fate, and each point under gives it.
    mass: {base: 3, max: 5, fate: 5}

    # `fate` buys `per` points at creation, up to `cap`; `later` buys one point afterwards.
    # House: the book gives life and chain two prices each. We use one at creation and one later.
    stats:
      medium: {start: 1, fate: 5, cap: 5, later: 5}
      energy: {start: 1, fate: 5, cap: 5, later: 5}
      regain: {start: 1, fate: 5, cap: 5, later: 5}
      move: {start: 3, fate: 5, cap: 5, later: 5}
      offense: {start: 3, fate: 10, cap: 5, later: 10}
      defense: {start: 3, fate: 10, cap: 5, later: 10}
      spirit: {start: 3, fate: 10, cap: 5, later: 10}
      chain: {start: 3, fate: 10, cap: 5, later: 5}
      combo: {start: 1, fate: 10, cap: 5, later: 10}
      life: {start: 50, fate: 1, per: 2, later: 2}
      armor: {start: 0, fate: 5, later: 5}
    traits: {fate: 2, later: 2}

    limits:
      weapons: 2        # most weapons carried
      descriptions: 2   # most descriptions on one weapon
      disadvantages: 1  # fewest that a player's fighter takes

    weapons:
      brass-knuckles: {offense: 1, defense: 0, fate: 10}
      gauntlets: {offense: 1, defense: 1, fate: 20}
      knife: {offense: 2, defense: 0, fate: 20}
      club: {offense: 2, defense: 0, fate: 20}
      sword: {offense: 2, defense: 1, fate: 30}
      tonfa: {offense: 2, defense: 1, fate: 30}
      claw: {offense: 2, defense: 1, fate: 30}
      scythe: {offense: 2, defense: 1, fate: 30}
      spear: {offense: 2, defense: 1, fate: 30}
      fan: {offense: 1, defense: 2, fate: 30}
      staff: {offense: 1, defense: 2, fate: 30}
      ax: {offense: 3, defense: 0, fate: 30}
      shield: {offense: 0, defense: 3, fate: 30}
      pistol: {offense: 4, defense: 0, fate: 40}

    descriptions:
      great: {offense: 2, fate: 20, except: [brass-knuckles, knife]}
      chained: {ranged: true, fate: 15, only: [ax, knife, scythe]}
      throwing: {ranged: true, fate: 15, only: [ax, knife, scythe]}
      # Two of the weapon, at twice the price. House: the other description's dice double too,
      # and effects do not.
      dual: {copies: 2, except: [spear, staff]}
      holy:
        offense: 1
        defense: 2
        fate: 30
        against: {description: demonic, offense: 3, defense: 2}
        excludes: [demonic]
      demonic:
        offense: 4
        fate: 30
        against: {description: holy, offense: 1, defense: 0}
        excludes: [holy]
      magical: {effect: magical, fate: 30}
      fire: {effect: fire, fate: 30}
      ice: {effect: ice, fate: 30}
      electric: {effect: electric, fate: 30}
      venomous:
        effect: venomous
        fate: 30
        except: [pistol, fan, shield, staff, club, brass-knuckles, gauntlets]

    # An entry with no price here states its own `fate` in the fighter's file.
    disadvantages:
      addicted: {levels: {rare: 10, uncommon: 20, common: 30}}
      vow: {levels: {minor: 10, intermediate: 20, major: 30}}
      dark-past: {fate: 15}
      inexperienced: {fate: 30}
      possessed: {fate: 40}
      bad-reputation: {}
      crazed: {}
      amnesiac: {}
      crippling-fear: {}
      honor-bound: {}
      lost-appendage: {}
      old-rival: {}
      on-the-run: {}
      pawn-in-the-game: {}
    advantages:
      ageless: {fate: 20}
      multilingual: {fate: 5}   # for each language
      augmented-arm: {dice: 2}  # offense or defense, while unarmed
    # The book's lists of skills and items are lost. A group can price its own here.
    skills: {}
    items: {}

    # A fighter starts at `base`, less `per_fate` for each fate left over.
    # An NPC is worth `per_fate` for each fate spent.
    score: {base: 1000, per_fate: 10}
    ranks:
      fate: 15
      milestones: [40, 30, 20, 10, 1]
      milestone_fate: 45  # House: the book says both 30 and 45
      spend_from: 49      # House: nothing is bought at the later prices before this rank
      # The score of each rank, from the lowest to rank 1. House: the printed table runs backwards
      # from rank 32 to 17, and is blank at 5, 3 and 2; those scores are our repair.
      scores: [
        0, 3500, 5500, 9000, 13000, 17500, 22500, 27000, 33000, 39500,                   # 50 to 41
        46500, 54000, 62000, 70500, 79500, 89000, 99000, 109500, 120500, 132000,         # 40 to 31
        144000, 156500, 169500, 183000, 197000, 201700, 206400, 211100, 215800, 220500,  # 30 to 21
        225200, 229900, 234600, 239300, 244000, 263500, 283500, 304000, 325000, 346500,  # 20 to 11
        368500, 391000, 414000, 437500, 461500, 486000, 511000, 536500, 562500, 600000,  # 10 to 1
      ]

    # Where an NPC's stats start. House: its age and mass cost nothing, and it may pass a cap.
    npc:
      {medium: 1, energy: 1, regain: 1, move: 1, offense: 1, defense: 1, spirit: 1, chain: 1,
       combo: 1, life: 25, armor: 0}

    # House: the fighter who stands in wherever a style is given without one.
    standard:
      age: 30
      mass: 3
      stats:
        {medium: 4, energy: 4, regain: 2, move: 3, offense: 5, defense: 4, spirit: 3, chain: 3,
         combo: 1, life: 70, armor: 0}
      traits: {intimidation: 5, confidence: 5, cruelty: 5}
      weapons: [{type: gauntlets}]
      disadvantages: [{name: vow, level: minor}]

    # House: the builds that join the standard fighter on the panel, for --panel. Each is a legal
    # starting fighter. A list of your own replaces this one whole.
    panel:
      - name: heavy hitter
        mass: 4
        stats: {medium: 5, energy: 3, regain: 2, move: 4, offense: 4, defense: 4, life: 70}
        traits: {intimidation: 8, cruelty: 4, apathy: 3}
        weapons: [{type: brass-knuckles}]
        disadvantages: [{name: dark past}]
      - name: armored defender
        stats: {medium: 3, energy: 3, regain: 2, offense: 4, defense: 5, life: 70, armor: 2}
        traits: {apathy: 7, intimidation: 4, cruelty: 4}
        weapons: [{type: gauntlets}]
        disadvantages: [{name: vow, level: minor}]
      - name: energy user
        stats: {medium: 3, energy: 5, offense: 4, defense: 4, spirit: 5, life: 60}
        traits: {intellect: 6, confidence: 5, cruelty: 4}
        weapons: [{type: spear}]
        disadvantages: [{name: vow, level: intermediate}]
      - name: combo fighter
        stats: {medium: 4, offense: 5, defense: 4, chain: 4, combo: 2, life: 70}
        traits: {confidence: 7, annoyance: 4, cruelty: 4}
        weapons: [{type: tonfa}]
        disadvantages: [{name: dark past}]
      - name: dice roller
        stats: {medium: 3, energy: 2, regain: 2, move: 5, offense: 5, defense: 5, life: 60}
        traits: {perception: 6, cruelty: 5, intimidation: 4}
        weapons: [{type: gauntlets, descriptions: [dual]}]
        disadvantages: [{name: vow, level: intermediate}]
