# The default ruleset: how Turbo is played. "House" marks a value that the book does not give.
kind: ruleset
turbo:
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
    # The book's numbers. House: when fire, venom and ice apply, and what they then do.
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
      # House: an ally is engaged if it stands and its last attack was on the opponent in this
      # exchange. With "standing", every ally who stands is engaged.
      engaged: same-opponent
      mass-dice: 1  # for each point of mass above or below the defender's
      recharge: 1   # spirit for each success
      recover: 1    # house: life for each success

    # House: the party's chance of winning, in percent, from which an encounter has each label.
    # Below the last, it is deadly.
    difficulty: {easy: 90, fair: 70, hard: 40}
