kind: ruleset
name: New Ruleset

# These are the default rules. Change what you like, and delete whatever you do not change.
# Use the file with --rules, or name it after 'rules:' in a style, a fighter or cardsmith.yaml.

turbo:
  # House: the book's picture of the template is lost.
  template:
    widths: [3, 4, 5, 6, 7]  # boxes in each tier, from the top
    reach: 0.5               # how far sideways a link may go, in box pitches
  # The highest tier on which each symbol is free. Heavy's 3 is the book's; the rest are house.
  tiers:
    offense:
      light: 1
      taunt: 1
      medium: 2
      grab: 2
      regain: 2
      heavy: 3
      unblockable: 3
      energy: 3
      recycle: 3
    defense:
      light-block: 1
      taunt: 1
      medium-block: 2
      regain: 2
      heavy-block: 3
      energy-defense: 3
      dodge: 4
      reversal: 4
      counter: 4

  balance:
    spirit-value: 2.8  # what spending a point of spirit costs
    taunt-value: 1.1   # what reaching a taunt box earns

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

  play:
    dice:
      sides: 6
      success: 4  # this face and above is a success
    # The attacks that each defense stops. A counter works differently: see `counter`.
    stops:
      light-block: [light]
      medium-block: [light, medium]
      heavy-block: [light, medium, heavy]
      reversal: [light, medium, heavy, unblockable, grab]
      dodge: [light, medium, heavy, unblockable, grab, energy]
      energy-defense: [light, medium, heavy, unblockable, grab, energy]
    # The lone attacks that a counter fires against. It fires against every combo.
    counter: [light, medium, heavy, unblockable, grab]
    # Damage is a stat, times a factor, rounded down.
    damage:
      light: {stat: medium, times: 0.5}
      medium: {stat: medium, times: 1}
      heavy: {stat: medium, times: 2}
      unblockable: {stat: medium, times: 1}
      energy: {stat: energy, times: 1}
      grab: {stat: medium, times: 0}
    spirit-cost: 1  # for each energy or energy-defense box
    # House readings of the weapon descriptions.
    effects:
      fire: 1      # light attacks added to a hit for each part that lands
      electric: 1  # damage for each part that a block stops
      venom: 1     # venom for each part that lands
      ice: 3       # stopping or countering this many parts keeps the victim from freezing
    # `dice` and `successes` change the taunter's next roll; `opponent-dice` and
    # `opponent-successes` change the opponent's next roll against the taunter.
    taunts:
      intimidation: {opponent-dice: -2}
      confidence: {dice: 2}
      charisma: {opponent-dice: -3, opposite-sex: true}  # house: both files give a gender, and they differ
      insanity: {gamble: 2}  # one die on the next attack: a success voids it, a failure multiplies its damage
      annoyance: {successes: 2, opponent-dice: 1}
      apathy: {dice: -1, opponent-successes: -2}
      cruelty: {dice: 1, opponent-successes: -2}
      mercy: {successes: 2, opponent-dice: 2}  # house: only against the taunter; the book says against anyone
      perception: {rescue: 2, rescue-up-to: 2}  # extra successes for a roll with this many or fewer
      intellect: {pool-times: 2}  # may multiply the pool, giving up its positive modifiers
    # Dice that disadvantages add to a roll.
    disadvantages:
      addicted: -5       # to resist the addiction
      inexperienced: -5  # to taunt
      inexperienced-except: [annoyance]
      possessed: -6      # on every other trait, while the GM has the entity in control
    fight:
      rounds: 50    # house: the round limit
      ally-dice: 1  # for each engaged ally; house: when defending too
      mass-dice: 1  # for each point of mass above or below the defender's
      recharge: 1   # spirit for each success
      recover: 1    # house: life for each success

talos:
  build:
    points: 10
    default_rank: D        # house: the rank of a stat that a file leaves out
    min_ability_cost: 1    # an ability priced outside these two gets a warning
    max_ability_cost: 3
    technique_cost: 1
  # What a rank costs, how it rolls, the injuries it deals as power and blocks as durability,
  # and how far it reaches as range.
  ranks:
    A: {cost: 3, dice: 3, keep: best, deals: 8, blocks: 4, range: unlimited}
    B: {cost: 2, dice: 2, keep: best, deals: 6, blocks: 2, range: long}
    C: {cost: 1, dice: 1, keep: best, deals: 4, blocks: 2, range: mid}
    D: {cost: 0, dice: 2, keep: worst, deals: 2, blocks: 0, range: close}
    E: {cost: -1, dice: 3, keep: worst, deals: 0, blocks: 0, range: touch}
  meters: {close: 10, mid: 40, long: 100}
  rolls:
    die: 20
    technique_bonus: 3
    trait_bonus: 3         # for an impulse or goal that is satisfied
    trait_penalty: 3       # for one that is resisted
  # The lowest adjusted roll of each result. Anything lower still is a critical failure.
  bands:
    definite_failure: 1
    moderate_failure: 6
    moderate_success: 11
    definite_success: 16
    critical_success: 21
  momentum:
    start: 0
    limit: 3               # the track runs from minus this to plus this; ventures need either end
    swing: 1               # gained by a contest's higher roll, and lost by the lower
    predict_cost: 1
    feint_gain: 1
    clash_loss: 1          # lost by the lower roll of a clash
    break_cost: 1
    gambit_loss: 1         # lost by whoever gives in to a gambit
    gambit_gain: 1         # house: gained by its maker
  harm:
    stamina: 10
    light_per_heavy: 4
    shake_off_penalty: 3   # house: for each light injury shaken off
    heavy_penalty: 3
    heavy_stamina: 1
    major_blow: 4          # injuries in one aimed blow that make a heavy injury major
    major_stamina: 1       # house: lost when an injury becomes major
    action_stamina: 1      # lost for each action taken with a major injury
    venture_stamina: 1     # lost by a venture that does not beat the other roll
    clash_stamina: 1
    # House: where heavy injuries go, in this order, when nobody names a place.
    places: [torso, right arm, left arm, right leg, left leg, head]
  # Add your own. `modifier` and `injuries` are multiplied by the condition's value.
  conditions:
    blinded: {check: precision, penalty: 6}
    magnetized: {check: power, loses_action: true}
    burning: {injuries: 1}  # house: whatever the durability
  growth:                  # ranks of potential traded for each
    technique: 1
    stat: 1
  fight:
    distance: close        # house: how far apart a fight starts
  # House, all of it: how the computer plays.
  computer:
    round_limit: 50        # then more stamina wins, and equal stamina is a draw
    technique_every: 3     # it finds a use for each technique once in this many rounds
    uses: {power: right arm, speed: right leg, durability: torso, precision: head}
  tournament:
    min_contestants: 4
    boilers: 1
    gas_tanks: 1
    healing: true          # house: everyone is healed between rounds
