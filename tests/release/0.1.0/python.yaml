# What commit 87a69a8 gave, by tools/record_release.py. Do not edit.
names: [Contestant, Diagnostic, Fighter, InputError, Style, advance, analysis_page, analyze, balance,
  export_cards, fight, load_contestant, load_fighter, load_style, print_pack, render, resolve, roll, simulate,
  start_fight, talos_odds, talos_simulate, tune, validate]
parameters:
  cardsmith.advance:
    fighter: {by_name: true, place: 0}
    defeated:
      by_name: true
      optional: true
      default: []
    buy: {by_name: true, optional: true, default: null}
    weapons:
      by_name: true
      optional: true
      default: []
    skills:
      by_name: true
      optional: true
      default: []
    advantages:
      by_name: true
      optional: true
      default: []
    items:
      by_name: true
      optional: true
      default: []
    dry_run: {by_name: true, optional: true, default: false}
    rules: {by_name: true, optional: true, default: null}
  cardsmith.analysis_page:
    analysis: {by_name: true, place: 0}
  cardsmith.analyze:
    a: {by_name: true, place: 0}
    b: {by_name: true, place: 1, optional: true, default: null}
    spirit_value: {by_name: true, optional: true, default: null}
    taunt_value: {by_name: true, optional: true, default: null}
    fights: {by_name: true, optional: true, default: null}
    seed: {by_name: true, optional: true, default: 1}
    rules: {by_name: true, optional: true, default: null}
    progress: {by_name: true, optional: true, default: null}
  cardsmith.balance:
    '*': {place: 0}
    with_bundled: {by_name: true, optional: true, default: false}
    fights: {by_name: true, optional: true, default: 5000}
    seed: {by_name: true, optional: true, default: 1}
    rules: {by_name: true, optional: true, default: null}
    workers: {by_name: true, optional: true, default: 1}
    progress: {by_name: true, optional: true, default: null}
  cardsmith.export_cards:
    target: {by_name: true, place: 0}
    '*': {place: 1}
    output: {by_name: true, optional: true, default: null}
    url: {by_name: true, optional: true, default: null}
    progress: {by_name: true, optional: true}
    add: {by_name: true, optional: true}
    blank: {by_name: true, optional: true}
    dpi: {by_name: true, optional: true}
    rules: {by_name: true, optional: true}
    size: {by_name: true, optional: true}
    theme: {by_name: true, optional: true}
  cardsmith.fight:
    a: {by_name: true, place: 0}
    b: {by_name: true, place: 1}
    play: {by_name: true, optional: true, default: solved}
    split: {by_name: true, optional: true, default: false}
    seed: {by_name: true, optional: true, default: null}
    number: {by_name: true, optional: true, default: 1}
    rounds: {by_name: true, optional: true, default: null}
    ring_out: {by_name: true, optional: true, default: 0}
    modifiers:
      by_name: true
      optional: true
      default: [0, 0]
    skills: {by_name: true, optional: true, default: null}
    possessed: {by_name: true, optional: true, default: null}
    rules: {by_name: true, optional: true, default: null}
  cardsmith.load_contestant:
    source: {by_name: true, place: 0}
    rules: {by_name: true, optional: true, default: null}
  cardsmith.load_fighter:
    source: {by_name: true, place: 0}
    rules: {by_name: true, optional: true, default: null}
  cardsmith.load_style:
    source: {by_name: true, place: 0}
    rules: {by_name: true, optional: true, default: null}
  cardsmith.print_pack:
    '*': {place: 0}
    output: {by_name: true, optional: true, default: null}
    copies: {by_name: true, optional: true, default: 1}
    changed: {by_name: true, optional: true, default: false}
    progress: {by_name: true, optional: true}
    add: {by_name: true, optional: true}
    blank: {by_name: true, optional: true}
    bleed: {by_name: true, optional: true}
    fillable: {by_name: true, optional: true}
    flip: {by_name: true, optional: true}
    gap: {by_name: true, optional: true}
    layout: {by_name: true, optional: true}
    marks: {by_name: true, optional: true}
    offset: {by_name: true, optional: true}
    paper: {by_name: true, optional: true}
    rules: {by_name: true, optional: true}
    size: {by_name: true, optional: true}
    theme: {by_name: true, optional: true}
  cardsmith.render:
    '*': {place: 0}
    output: {by_name: true, optional: true, default: output}
    to: {by_name: true, optional: true, default: png}
    progress: {by_name: true, optional: true}
    add: {by_name: true, optional: true}
    blank: {by_name: true, optional: true}
    bleed: {by_name: true, optional: true}
    dpi: {by_name: true, optional: true}
    fillable: {by_name: true, optional: true}
    paper: {by_name: true, optional: true}
    rules: {by_name: true, optional: true}
    size: {by_name: true, optional: true}
    theme: {by_name: true, optional: true}
  cardsmith.resolve:
    attacker: {by_name: true, place: 0}
    defender: {by_name: true, place: 1}
    attack: {by_name: true}
    defend: {by_name: true}
    successes: {by_name: true, optional: true, default: null}
    life: {by_name: true, optional: true, default: null}
    spirit: {by_name: true, optional: true, default: null}
    frozen: {by_name: true, optional: true, default: false}
    doubled: {by_name: true, optional: true, default: false}
    possessed: {by_name: true, optional: true, default: null}
    seed: {by_name: true, optional: true, default: null}
    rules: {by_name: true, optional: true, default: null}
  cardsmith.roll:
    pool: {by_name: true, place: 0}
    need: {by_name: true, optional: true, default: null}
    modifier: {by_name: true, optional: true, default: 0}
    fighter: {by_name: true, optional: true, default: null}
    skills:
      by_name: true
      optional: true
      default: []
    addiction: {by_name: true, optional: true, default: false}
    possessed: {by_name: true, optional: true, default: null}
    seed: {by_name: true, optional: true, default: null}
    rules: {by_name: true, optional: true, default: null}
  cardsmith.simulate:
    a: {by_name: true, place: 0}
    b: {by_name: true, place: 1}
    fights: {by_name: true, optional: true, default: 10000}
    play: {by_name: true, optional: true, default: solved}
    seed: {by_name: true, optional: true, default: null}
    rounds: {by_name: true, optional: true, default: null}
    modifiers:
      by_name: true
      optional: true
      default: [0, 0]
    skills: {by_name: true, optional: true, default: null}
    possessed: {by_name: true, optional: true, default: null}
    rules: {by_name: true, optional: true, default: null}
    workers: {by_name: true, optional: true, default: 1}
    progress: {by_name: true, optional: true, default: null}
  cardsmith.start_fight:
    a: {by_name: true, place: 0}
    b: {by_name: true, place: 1}
    seed: {by_name: true, optional: true, default: null}
    number: {by_name: true, optional: true, default: 1}
    rounds: {by_name: true, optional: true, default: null}
    ring_out: {by_name: true, optional: true, default: 0}
    modifiers:
      by_name: true
      optional: true
      default: [0, 0]
    skills: {by_name: true, optional: true, default: null}
    possessed: {by_name: true, optional: true, default: null}
    rules: {by_name: true, optional: true, default: null}
  cardsmith.talos_odds:
    initiator: {by_name: true, place: 0}
    target: {by_name: true, place: 1}
    stats:
      by_name: true
      optional: true
      default: [power, durability]
    momentum:
      by_name: true
      optional: true
      default: [0, 0]
    modifiers:
      by_name: true
      optional: true
      default: [0, 0]
    predict: {by_name: true, optional: true, default: null}
    venture: {by_name: true, optional: true, default: false}
    clash: {by_name: true, optional: true, default: false}
    rules: {by_name: true, optional: true, default: null}
  cardsmith.talos_simulate:
    first: {by_name: true, place: 0}
    second: {by_name: true, place: 1}
    fights: {by_name: true, optional: true, default: 1000}
    seed: {by_name: true, optional: true, default: null}
    distance: {by_name: true, optional: true, default: null}
    workers: {by_name: true, optional: true, default: 1}
    progress: {by_name: true, optional: true, default: null}
    rules: {by_name: true, optional: true, default: null}
  cardsmith.tune:
    source: {by_name: true, place: 0}
    against:
      by_name: true
      optional: true
      default: []
    band:
      by_name: true
      optional: true
      default: [0.4, 0.6]
    locks:
      by_name: true
      optional: true
      default: []
    budget: {by_name: true, optional: true, default: 60.0}
    seed: {by_name: true, optional: true, default: null}
    rules: {by_name: true, optional: true, default: null}
    progress: {by_name: true, optional: true, default: null}
  cardsmith.validate:
    '*': {place: 0}
    rules: {by_name: true, optional: true, default: null}
    ignore:
      by_name: true
      optional: true
      default: []
    skip_foreign: {by_name: true, optional: true, default: false}
    progress: {by_name: true, optional: true, default: null}
  game.answer:
    answer: {by_name: true, place: 0}
  tuning.save:
    path: {by_name: true, place: 0}
    overwrite: {by_name: true, optional: true, default: false}
script: [from itertools import islice, from pathlib import Path, '', style = cardsmith.load_style("heron.yaml"),
  fighter = cardsmith.load_fighter(Path("mika.yaml")), stats = fighter.stats, contestant = cardsmith.load_contestant("joanna.yaml"),
  'report = cardsmith.validate("heron.yaml", "ogre.yaml", rules="rules/template.yaml")', 'fault = report.diagnostics[0]',
  'try:', '    cardsmith.load_style("heron.yaml", rules="rules/template.yaml")', 'except cardsmith.InputError
    as caught:', '    error = caught', 'rendered = cardsmith.render(style, output="pictures", to="svg",
    size="poker", add=["key"])', 'exported = cardsmith.export_cards("tts", "heron.yaml", dpi=30, theme="mono")',
  'printed = cardsmith.print_pack(style, fighter, contestant, output="night.pdf", paper="a4")', 'advanced
    = cardsmith.advance("mika.yaml", defeated=["ogre.yaml", 100], buy={"life": 1})', 'test = cardsmith.roll(6,
    need=3, seed=1)', 'exchange = cardsmith.resolve("loose.yml", style, attack="1a 2a", defend="1b 2b",
    life=(60, 60))', 'countered = cardsmith.resolve("loose.yml", style, attack=["1a 2a"], defend=["1a
    2a"])', 'fight = cardsmith.fight(fighter, ["ogre.yaml", "ogre.yaml"], play=("greedy", "random"), seed=7)',
  'many = cardsmith.simulate(fighter, "ogre.yaml", fights=20, play="random", seed=1)', 'analysis = cardsmith.analyze("club/flat.yaml",
    "club/tuned.yaml", fights=50)', 'likeliest = analysis.duels[0].attacking.likeliest[:3][0]', 'league
    = cardsmith.balance("club/flat.yaml", "club/tuned.yaml", fights=50)', 'tuning = cardsmith.tune("club/flat.yaml",
    against=["club/flat.yaml"], band=(0.55, 0.7), seed=2)', tuning.save(Path("club/fair.yaml")), 'odds
    = cardsmith.talos_odds(contestant, "joanna.yaml", stats=("speed", "power"))', 'tally = cardsmith.talos_simulate(contestant,
    "wren", fights=5, seed=1)', '', '# Fights that ask every kind of question, and in which someone rests
    and someone runs.', 'asked, told, games = {}, [], []', 'for seed in range(4):', '    game = cardsmith.start_fight(fighter,
    ["ogre.yaml", "ogre.yaml"], seed=seed)', '    games.append(game)', '    actions = iter(["recharge",
    "recover"] + ["attack"] * (3 + 3 * seed) + ["run"] * 999)', '    while question := game.decision:',
  '        asked[question.kind] = question', '        if question.kind == "choose-action":', '            answer
    = next(actions)', '            answer = answer if answer in question.actions else "attack"', '        elif
    question.kind == "choose-targets":', '            answer = ["Ogre 1", "Ogre 2"]', '        elif question.kind
    == "choose-split":', '            answer = [question.successes, 0]', '        elif question.kind ==
    "choose-intellect":', '            answer = True', '        else:', '            markings = list(islice(question.allowance.markings(),
    500))', '            wise = [f"{marking}".replace("1a", "1a:intellect") for marking in markings]',
  '            ours = question.fighter == fighter.name and question.side == "offense"', '            answer
    = wise[0] if ours else markings[-1]', '        told += game.answer(answer)']
values:
  style.name: Iron Heron
  style.author: Renée
  style.description: Stands on one leg, and waits.
  style.color: '#5e35b1'
  fighter.name: Mika Ōta
  fighter.light: 2
  fighter.heavy: 8
  fighter.offense_pool: 6
  fighter.defense_pool: 4
  fighter.fate_left: 39
  fighter.score: 9500
  fighter.rank: 47
  contestant.name: Joanna
  contestant.stats: {power: B, speed: C, durability: D, precision: B, range: D, potential: B}
  fault.line: 9
  fault.column: 3
  fault.severity: error
  fault.code: track-shape
  report.ok: false
  report.checked: 2
  report.skipped: 0
  rendered.files:
  - {path: pictures/heron-offense.svg}
  - {path: pictures/heron-defense.svg}
  - {path: pictures/key-offense.svg}
  - {path: pictures/key-defense.svg}
  rendered.cards: 4
  rendered.sheets: 0
  rendered.warnings: []
  exported.files:
  - {path: output/tts/heron-faces-1.png}
  - {path: output/tts/heron-backs-1.png}
  - {path: output/tts/heron.json}
  exported.cards: 2
  exported.sheets: 0
  exported.warnings: []
  printed.file: {path: night.pdf}
  printed.cards: 5
  printed.unchanged: 0
  printed.warnings: []
  advanced.before.score: 9500
  advanced.after.score: 12100
  advanced.after.stats.life: 59
  advanced.saved: true
  test.chance: {fraction: 21/32}
  test.odds:
  - {fraction: 1/64}
  - {fraction: 3/32}
  - {fraction: 15/64}
  - {fraction: 5/16}
  - {fraction: 15/64}
  - {fraction: 3/32}
  - {fraction: 1/64}
  exchange.attacker.life: 60
  exchange.attacker.spirit: 3
  exchange.defender.life: 58
  exchange.defender.spirit: 3
  exchange.pending: null
  many.fights: 20
  many.seed: 1
  league.names: [Flat 1, Flat 2]
  tuning.style.name: Flat
  odds.outcomes:
    lands: {fraction: 1/8}
    retaliates: {fraction: 3/8}
    both_fail: {fraction: 1/8}
    cancels: {fraction: 3/8}
  tally.fights: 5
  tally.seed: 1
  style.offense.tiers:
  - [taunt, heavy, energy]
  - [medium, grab, recycle, taunt]
  - [heavy, unblockable, medium, energy, recycle]
  - [light, heavy, regain, heavy, medium, energy]
  - [null, null, energy, null, unblockable, null, null]
  style.offense.symbols: {1a: taunt, 1b: heavy, 1c: energy, 2a: medium, 2b: grab, 2c: recycle, 2d: taunt,
    3a: heavy, 3b: unblockable, 3c: medium, 3d: energy, 3e: recycle, 4a: light, 4b: heavy, 4c: regain,
    4d: heavy, 4e: medium, 4f: energy, 5c: energy, 5e: unblockable}
  style.offense.links:
  - [1a, 2a]
  - [1a, 2b]
  - [1b, 2b]
  - [1b, 2c]
  - [1c, 2c]
  - [1c, 2d]
  - [2a, 3a]
  - [2a, 3b]
  - [2b, 3c]
  - [2c, 3c]
  - [2c, 3d]
  - [2d, 3d]
  - [2d, 3e]
  - [3a, 4a]
  - [3a, 4b]
  - [3b, 4b]
  - [3b, 4c]
  - [3c, 4c]
  - [3c, 4d]
  - [3d, 4d]
  - [3d, 4e]
  - [3e, 4e]
  - [3e, 4f]
  - [4b, 5c]
  - [4c, 5c]
  - [4d, 5e]
  - [4e, 5e]
  style.offense.erased: [5a, 5b, 5d, 5f, 5g]
  style.offense.raised: {1b: 2, 1c: 2, 2c: 1}
  style.offense.cost: 5
  style.defense.tiers:
  - [counter, medium-block, taunt]
  - [energy-defense, regain, taunt, light-block]
  - [heavy-block, dodge, energy-defense, reversal, heavy-block]
  - [dodge, reversal, counter, heavy-block, dodge, reversal]
  - [null, null, null, null, null, null, null]
  style.defense.symbols: {1a: counter, 1b: medium-block, 1c: taunt, 2a: energy-defense, 2b: regain, 2c: taunt,
    2d: light-block, 3a: heavy-block, 3b: dodge, 3c: energy-defense, 3d: reversal, 3e: heavy-block, 4a: dodge,
    4b: reversal, 4c: counter, 4d: heavy-block, 4e: dodge, 4f: reversal}
  style.defense.links:
  - [1a, 2a]
  - [1a, 2b]
  - [1b, 2b]
  - [1b, 2c]
  - [1c, 2c]
  - [1c, 2d]
  - [2a, 3a]
  - [2a, 3b]
  - [2b, 3b]
  - [2b, 3c]
  - [2c, 3c]
  - [2c, 3d]
  - [2d, 3d]
  - [2d, 3e]
  - [3a, 4a]
  - [3a, 4b]
  - [3b, 4b]
  - [3b, 4c]
  - [3c, 4c]
  - [3c, 4d]
  - [3d, 4d]
  - [3d, 4e]
  - [3e, 4e]
  - [3e, 4f]
  style.defense.erased: [5a, 5b, 5c, 5d, 5e, 5f, 5g]
  style.defense.raised: {1a: 3, 1b: 1, 2a: 1, 3b: 1, 3d: 1}
  style.defense.cost: 7
  stats.medium: 4
  stats.energy: 2
  stats.regain: 2
  stats.move: 3
  stats.offense: 4
  stats.defense: 4
  stats.spirit: 3
  stats.chain: 4
  stats.combo: 1
  stats.life: 58
  stats.armor: 1
  '[(each.name, each.cost, each.text) for each in contestant.abilities]':
  - [Rivet Storm, 2, Hurls hot rivets.]
  '[(each.name, each.ability, each.text) for each in contestant.techniques]':
  - [Pin Down, Rivet Storm, Through the coat.]
  style.offense.symbols['1b'] == 'heavy': true
  style.offense.tiers[0] == ('taunt', 'heavy', 'energy'): true
  f"{style.offense.symbols['1b']} {contestant.stats['power']}": heavy B
  '{''heavy'': 8}[style.offense.symbols[''1b'']]': 8
  json.dumps(style.defense.tiers[0]): '["counter", "medium-block", "taunt"]'
  style == cardsmith.load_style('heron.yaml') and style in {style}: true
  isinstance(style, cardsmith.Style) and isinstance(fighter, cardsmith.Fighter): true
  isinstance(contestant, cardsmith.Contestant) and isinstance(fault, cardsmith.Diagnostic): true
  isinstance(tuning.style, cardsmith.Style) and isinstance(advanced.after, cardsmith.Fighter): true
  cardsmith.load_fighter(style).stats.life: 70
  cardsmith.load_style('club/fair.yaml').name: Flat
  error.diagnostics[0].code: track-shape
  Path(fault.file).name: heron.yaml
  odds.outcomes['lands']: {fraction: 1/8}
  len(exchange.beats): 2
  countered.pending is not None: true
  sum(many.wins) + many.draws: 20
  fight.decision: null
  sorted(asked): [choose-action, choose-intellect, choose-marking, choose-split, choose-targets]
  all(isinstance(event.text, str) for event in [*told, *fight.events, *tuning.edits]): true
  cardsmith.analysis_page(analysis).lower().startswith('<!doctype html>'): true
types: {fault.message: str, fault.fix: str, report.diagnostics: Sequence, report.errors: int, report.warnings: int,
  printed.pages: int, printed.sheets: int, test.successes: int, test.passed: bool, fight.events: Sequence,
  fight.result.text: str, many.wins: Sequence, many.draws: int, many.interval: Sequence, analysis.value: float,
  analysis.exchanges: Sequence, analysis.gap: float, analysis.verdict: str, likeliest.attack_successes: int,
  likeliest.defense_successes: int, league.win_rates: Sequence, league.intervals: Sequence, tuning.edits: Sequence,
  tuning.before: Sequence, tuning.after: Sequence, tuning.in_band: bool, tally.wins: Sequence, tally.draws: int,
  tally.interval: Sequence, 'exchange.beats[-1].text': str, 'str(likeliest.attack[0].marking)': str, 'league.win_rates[0][1]': float,
  'league.intervals[0][1][0]': float, 'many.interval[0]': float, 'tally.interval[0]': float, 'tuning.before[0].rate': float}
results: [test, exchange, countered, fight, many, analysis, league, tuning, odds, tally, 'games[0]', 'games[1]',
  'games[2]', 'games[3]']
keys:
  Turbo's events of kind beat:
    .: [object]
    .attack: ['null', string]
    .attack_box: ['null', string]
    .attacker: [string]
    .beat: [integer]
    .combo: [array]
    .combo[]: [string]
    .defender: [string]
    .defense: ['null', string]
    .defense_box: ['null', string]
    .events: [array]
    .events[]: [object]
    .events[].kind: [string]
    .in_combo: [boolean]
    .kind: [string]
    .life: [array]
    .life[]: [integer]
    .spirit: [array]
    .spirit[]: [integer]
    .text: [string]
  Turbo's events of kind blanked:
    .: [object]
    .fighter: [string]
    .kind: [string]
    .reason: [string]
    .symbol: [string]
    .text: [string]
  Turbo's events of kind countered:
    .: [object]
    .attack_successes: [integer]
    .combo_breaker: [boolean]
    .defense_successes: [integer]
    .delay: [integer]
    .fighter: [string]
    .kind: [string]
    .opponent: [string]
    .text: [string]
  Turbo's events of kind ended:
    .: [object]
    .kind: [string]
    .life: [array]
    .life[]: [integer]
    .reason: [string]
    .rounds: [integer]
    .text: [string]
    .winner: [integer]
    .winners: [array]
    .winners[]: [string]
  Turbo's events of kind frozen:
    .: [object]
    .fighter: [string]
    .kind: [string]
    .text: [string]
    .wielder: [string]
  Turbo's events of kind hit:
    .: [object]
    .absorbed: [integer]
    .boxes: [array]
    .boxes[]: [string]
    .damage: [integer]
    .fighter: [string]
    .fire: [boolean]
    .grabs: [boolean]
    .kind: [string]
    .text: [string]
    .venom: [integer]
  Turbo's events of kind initiative-rolled:
    .: [object]
    .fighters: [array]
    .fighters[]: [string]
    .kind: [string]
    .rolls: [array]
    .rolls[]: [object]
    .rolls[].faces: [array]
    .rolls[].faces[]: [integer]
    .rolls[].successes: [integer]
    .text: [string]
    .tie_break: [boolean]
  Turbo's events of kind knocked-out:
    .: [object]
    .fighter: [string]
    .kind: [string]
    .text: [string]
  Turbo's events of kind order-set:
    .: [object]
    .fighters: [array]
    .fighters[]: [string]
    .kind: [string]
    .text: [string]
  Turbo's events of kind ran:
    .: [object]
    .chaser: [string]
    .damage: [integer]
    .escaped: [boolean]
    .fighter: [string]
    .kind: [string]
    .rolls: [array]
    .rolls[]: [object]
    .rolls[].faces: [array]
    .rolls[].faces[]: [integer]
    .rolls[].successes: [integer]
    .text: [string]
  Turbo's events of kind recharged:
    .: [object]
    .fighter: [string]
    .kind: [string]
    .roll: [object]
    .roll.faces: [array]
    .roll.faces[]: [integer]
    .roll.successes: [integer]
    .spirit: [integer]
    .text: [string]
  Turbo's events of kind recovered:
    .: [object]
    .fighter: [string]
    .kind: [string]
    .life: [integer]
    .roll: [object]
    .roll.faces: [array]
    .roll.faces[]: [integer]
    .roll.successes: [integer]
    .text: [string]
  Turbo's events of kind regained:
    .: [object]
    .fighter: [string]
    .kind: [string]
    .life: [integer]
    .text: [string]
  Turbo's events of kind revealed:
    .: [object]
    .attack: [string]
    .attacker: [string]
    .defender: [string]
    .defense: [string]
    .delay: [integer]
    .kind: [string]
    .text: [string]
  Turbo's events of kind reversed:
    .: [object]
    .absorbed: [integer]
    .damage: [integer]
    .fighter: [string]
    .kind: [string]
    .text: [string]
  Turbo's events of kind rolled:
    .: [object]
    .changes: [array]
    .fighter: [string]
    .kind: [string]
    .opponents: [array]
    .opponents[]: [string]
    .roll: [object]
    .roll.faces: [array]
    .roll.faces[]: [integer]
    .roll.successes: [integer]
    .side: [string]
    .successes: [integer]
    .terms: [array]
    .terms[]: [object]
    .terms[].amount: [integer]
    .terms[].source: [string]
    .text: [string]
    .times: [integer]
  Turbo's events of kind round-began:
    .: [object]
    .kind: [string]
    .round: [integer]
    .text: [string]
  Turbo's events of kind spirit-spent:
    .: [object]
    .fighter: [string]
    .kind: [string]
    .spirit: [integer]
    .text: [string]
  Turbo's events of kind stopped:
    .: [object]
    .boxes: [array]
    .boxes[]: [string]
    .fighter: [string]
    .kind: [string]
    .shock: [integer]
    .text: [string]
  Turbo's events of kind taunted:
    .: [object]
    .effect: [string]
    .fighter: [string]
    .kind: [string]
    .opponent: [string]
    .rolls: [array]
    .text: [string]
    .trait: [string]
    .why: [string]
    .worked: [boolean]
  Turbo's events of kind thawed:
    .: [object]
    .fighter: [string]
    .kind: [string]
    .text: [string]
  Turbo's events of kind turn-began:
    .: [object]
    .fighter: [string]
    .kind: [string]
    .life: [integer]
    .spirit: [integer]
    .text: [string]
  analysis:
    .: [object]
    .blows: [object]
    .blows.landed: [object]
    .blows.landed.*: [number]
    .blows.stopped: [object]
    .blows.stopped.*: [number]
    .blows.thrown: [object]
    .blows.thrown.*: [number]
    .dealt: [number]
    .defending: [object]
    .defending.blows: [object]
    .defending.blows.landed: [object]
    .defending.blows.landed.*: [number]
    .defending.blows.stopped: [object]
    .defending.blows.stopped.*: [number]
    .defending.blows.thrown: [object]
    .defending.blows.thrown.*: [number]
    .defending.dealt: [number]
    .defending.exchanges: [array]
    .defending.exchanges[]: [object]
    .defending.exchanges[].attack: [array]
    .defending.exchanges[].attack[]: [object]
    .defending.exchanges[].attack[].chance: [number]
    .defending.exchanges[].attack[].marking: [string]
    .defending.exchanges[].attack[].symbols: [string]
    .defending.exchanges[].attack_successes: [integer]
    .defending.exchanges[].chance: [number]
    .defending.exchanges[].dealt: [number]
    .defending.exchanges[].defense: [array]
    .defending.exchanges[].defense[]: [object]
    .defending.exchanges[].defense[].chance: [number]
    .defending.exchanges[].defense[].marking: [string]
    .defending.exchanges[].defense[].symbols: [string]
    .defending.exchanges[].defense_successes: [integer]
    .defending.exchanges[].gap: [number]
    .defending.exchanges[].guess: [boolean]
    .defending.exchanges[].high: [number]
    .defending.exchanges[].low: [number]
    .defending.exchanges[].taken: [number]
    .defending.exchanges[].value: [number]
    .defending.gap: [number]
    .defending.guess_share: [number]
    .defending.habit_cost: [object]
    .defending.habit_cost.defense: [number]
    .defending.habit_cost.offense: [number]
    .defending.pools: [array]
    .defending.pools[]: [integer]
    .defending.taken: [number]
    .defending.value: [number]
    .defense_card: [object]
    .defense_card.boxes: [object]
    .defense_card.boxes.*: [object]
    .defense_card.boxes.*.role: [string]
    .defense_card.boxes.*.symbol: [string]
    .defense_card.boxes.*.use: [number]
    .defense_card.raised_together: [number]
    .defense_card.raises: [array]
    .defense_card.raises[]: [object]
    .defense_card.raises[].box: [string]
    .defense_card.raises[].cost: [integer]
    .defense_card.raises[].gain: [number]
    .defense_card.raises[].gain_per_box: [number]
    .defense_card.raises[].instead: [string]
    .defense_card.raises[].symbol: [string]
    .edge: [number]
    .exchanges: [array]
    .exchanges[]: [object]
    .exchanges[].attack: [array]
    .exchanges[].attack[]: [object]
    .exchanges[].attack[].chance: [number]
    .exchanges[].attack[].marking: [string]
    .exchanges[].attack[].symbols: [string]
    .exchanges[].attack_successes: [integer]
    .exchanges[].chance: [number]
    .exchanges[].dealt: [number]
    .exchanges[].defense: [array]
    .exchanges[].defense[]: [object]
    .exchanges[].defense[].chance: [number]
    .exchanges[].defense[].marking: [string]
    .exchanges[].defense[].symbols: [string]
    .exchanges[].defense_successes: [integer]
    .exchanges[].gap: [number]
    .exchanges[].guess: [boolean]
    .exchanges[].high: [number]
    .exchanges[].low: [number]
    .exchanges[].taken: [number]
    .exchanges[].value: [number]
    .gap: [number]
    .guess_share: [number]
    .habit_cost: [object]
    .habit_cost.defense: [number]
    .habit_cost.offense: [number]
    .interval: [array]
    .interval[]: [number]
    .large: [boolean]
    .name: [string]
    .offense_card: [object]
    .offense_card.boxes: [object]
    .offense_card.boxes.*: [object]
    .offense_card.boxes.*.role: [string]
    .offense_card.boxes.*.symbol: [string]
    .offense_card.boxes.*.use: [number]
    .offense_card.raised_together: [number]
    .offense_card.raises: [array]
    .offense_card.raises[]: [object]
    .offense_card.raises[].box: [string]
    .offense_card.raises[].cost: [integer]
    .offense_card.raises[].gain: [number]
    .offense_card.raises[].gain_per_box: [number]
    .offense_card.raises[].instead: [string]
    .offense_card.raises[].symbol: [string]
    .opponent: [string]
    .pools: [array]
    .pools[]: [integer]
    .seed: [integer]
    .spirit_value: [number]
    .taken: [number]
    .taunt_value: [number]
    .value: [number]
    .verdict: [string]
    .win_rate: [number]
  beats of kind beat:
    .: [object]
    .attack: [string]
    .attack_box: [string]
    .attacker: [string]
    .beat: [integer]
    .combo: [array]
    .defender: [string]
    .defense: [string]
    .defense_box: [string]
    .events: [array]
    .events[]: [object]
    .events[].kind: [string]
    .in_combo: [boolean]
    .kind: [string]
    .life: [array]
    .life[]: [integer]
    .spirit: [array]
    .spirit[]: [integer]
    .text: [string]
  countered:
    .: [object]
    .attacker: [object]
    .attacker.life: [integer]
    .attacker.spirit: [integer]
    .beats: [array]
    .beats[]: [object]
    .beats[].kind: [string]
    .defender: [object]
    .defender.life: [integer]
    .defender.spirit: [integer]
    .frozen: [array]
    .frozen[]: [boolean]
    .names: [array]
    .names[]: [string]
    .pending: [object]
    .pending.attack_successes: [integer]
    .pending.attacker: [string]
    .pending.defense_successes: [integer]
    .pending.delay: [integer]
    .seed: ['null']
    .venom: [array]
    .venom[]: [integer]
  edits of kind symbol:
    .: [object]
    .after: [string]
    .before: [string]
    .box: [string]
    .kind: [string]
    .text: [string]
    .track: [string]
  exchange:
    .: [object]
    .attacker: [object]
    .attacker.life: [integer]
    .attacker.spirit: [integer]
    .beats: [array]
    .beats[]: [object]
    .beats[].kind: [string]
    .defender: [object]
    .defender.life: [integer]
    .defender.spirit: [integer]
    .frozen: [array]
    .frozen[]: [boolean]
    .names: [array]
    .names[]: [string]
    .pending: ['null']
    .seed: ['null']
    .venom: [array]
    .venom[]: [integer]
  fight:
    .: [object]
    .events: [array]
    .events[]: [object]
    .events[].kind: [string]
    .format: [integer]
    .number: [integer]
    .reason: [string]
    .round_limit: [integer]
    .rounds: [integer]
    .seed: [integer]
    .sides: [array]
    .sides[]: [array]
    .sides[][]: [object]
    .sides[][].frozen: [boolean]
    .sides[][].life: [integer]
    .sides[][].max_life: [integer]
    .sides[][].max_spirit: [integer]
    .sides[][].name: [string]
    .sides[][].spirit: [integer]
    .sides[][].standing: [boolean]
    .sides[][].venom: [integer]
    .winner: [integer]
  games[0]:
    .: [object]
    .events: [array]
    .events[]: [object]
    .events[].kind: [string]
    .format: [integer]
    .number: [integer]
    .reason: [string]
    .round_limit: [integer]
    .rounds: [integer]
    .seed: [integer]
    .sides: [array]
    .sides[]: [array]
    .sides[][]: [object]
    .sides[][].frozen: [boolean]
    .sides[][].life: [integer]
    .sides[][].max_life: [integer]
    .sides[][].max_spirit: [integer]
    .sides[][].name: [string]
    .sides[][].spirit: [integer]
    .sides[][].standing: [boolean]
    .sides[][].venom: [integer]
    .winner: [integer]
  games[1]:
    .: [object]
    .events: [array]
    .events[]: [object]
    .events[].kind: [string]
    .format: [integer]
    .number: [integer]
    .reason: [string]
    .round_limit: [integer]
    .rounds: [integer]
    .seed: [integer]
    .sides: [array]
    .sides[]: [array]
    .sides[][]: [object]
    .sides[][].frozen: [boolean]
    .sides[][].life: [integer]
    .sides[][].max_life: [integer]
    .sides[][].max_spirit: [integer]
    .sides[][].name: [string]
    .sides[][].spirit: [integer]
    .sides[][].standing: [boolean]
    .sides[][].venom: [integer]
    .winner: [integer]
  games[2]:
    .: [object]
    .events: [array]
    .events[]: [object]
    .events[].kind: [string]
    .format: [integer]
    .number: [integer]
    .reason: [string]
    .round_limit: [integer]
    .rounds: [integer]
    .seed: [integer]
    .sides: [array]
    .sides[]: [array]
    .sides[][]: [object]
    .sides[][].frozen: [boolean]
    .sides[][].life: [integer]
    .sides[][].max_life: [integer]
    .sides[][].max_spirit: [integer]
    .sides[][].name: [string]
    .sides[][].spirit: [integer]
    .sides[][].standing: [boolean]
    .sides[][].venom: [integer]
    .winner: [integer]
  games[3]:
    .: [object]
    .events: [array]
    .events[]: [object]
    .events[].kind: [string]
    .format: [integer]
    .number: [integer]
    .reason: [string]
    .round_limit: [integer]
    .rounds: [integer]
    .seed: [integer]
    .sides: [array]
    .sides[]: [array]
    .sides[][]: [object]
    .sides[][].frozen: [boolean]
    .sides[][].life: [integer]
    .sides[][].max_life: [integer]
    .sides[][].max_spirit: [integer]
    .sides[][].name: [string]
    .sides[][].spirit: [integer]
    .sides[][].standing: [boolean]
    .sides[][].venom: [integer]
    .winner: [integer]
  league:
    .: [object]
    .fights: [integer]
    .intervals: [array]
    .intervals[]: [array]
    .intervals[][]: [array]
    .intervals[][][]: [number]
    .names: [array]
    .names[]: [string]
    .overall: [array]
    .overall[]: [number]
    .seed: [integer]
    .win_rates: [array]
    .win_rates[]: [array]
    .win_rates[][]: [number]
  many:
    .: [object]
    .damage: [array]
    .damage[]: [object]
    .damage[].by_box: [object]
    .damage[].by_box.defense: [object]
    .damage[].by_box.defense.*: [number]
    .damage[].by_box.offense: [object]
    .damage[].by_box.offense.*: [number]
    .damage[].by_symbol: [object]
    .damage[].by_symbol.*: [number]
    .damage[].per_fight: [number]
    .draws: [integer]
    .fights: [integer]
    .first_mover: [object]
    .first_mover.advantage: [number]
    .first_mover.interval: [array]
    .first_mover.interval[]: [number]
    .first_mover.went_first: [array]
    .first_mover.went_first[]: [integer]
    .first_mover.win_rate: [number]
    .first_mover.wins: [integer]
    .interval: [array]
    .interval[]: [number]
    .intervals: [array]
    .intervals[]: [array]
    .intervals[][]: [number]
    .knock_outs: [integer]
    .names: [array]
    .names[]: [string]
    .play: [array]
    .play[]: [string]
    .rounds: [object]
    .rounds.counts: [object]
    .rounds.counts.*: [integer]
    .rounds.max: [integer]
    .rounds.mean: [number]
    .rounds.median: [integer]
    .rounds.min: [integer]
    .rounds.p5: [integer]
    .rounds.p95: [integer]
    .seed: [integer]
    .win_rates: [array]
    .win_rates[]: [number]
    .wins: [array]
    .wins[]: [integer]
  odds:
    .: [object]
    .both_fail: [number]
    .cancels: [number]
    .exact: [object]
    .exact.both_fail: [string]
    .exact.cancels: [string]
    .exact.gains_momentum: [string]
    .exact.lands: [string]
    .exact.loses_momentum: [string]
    .exact.retaliates: [string]
    .gains_momentum: [number]
    .injuries: [integer]
    .lands: [number]
    .loses_momentum: [number]
    .retaliates: [number]
  payments of kind symbol:
    .: [object]
    .after: [string]
    .before: [string]
    .box: [string]
    .kind: [string]
    .text: [string]
    .track: [string]
  tally:
    .: [object]
    .distance: [string]
    .draws: [integer]
    .fights: [integer]
    .interval: [array]
    .interval[]: [number]
    .mean_rounds: [number]
    .names: [array]
    .names[]: [string]
    .on_stamina: [integer]
    .rounds: [object]
    .rounds.*: [integer]
    .seed: [integer]
    .tactics: [object]
    .tactics.clashes: [array]
    .tactics.clashes[]: [integer]
    .tactics.contests: [array]
    .tactics.contests[]: [integer]
    .tactics.feints: [array]
    .tactics.feints[]: [integer]
    .tactics.hits: [array]
    .tactics.hits[]: [integer]
    .tactics.predictions: [array]
    .tactics.predictions[]: [integer]
    .tactics.ventures: [array]
    .tactics.ventures[]: [integer]
    .wins: [array]
    .wins[]: [integer]
  test:
    .: [object]
    .chance: [number]
    .faces: [array]
    .faces[]: [integer]
    .fraction: [string]
    .need: [integer]
    .odds: [array]
    .odds[]: [number]
    .passed: [boolean]
    .pool: [integer]
    .seed: [integer]
    .successes: [integer]
  tuning:
    .: [object]
    .after: [object]
    .after.intervals: [array]
    .after.intervals[]: [array]
    .after.intervals[][]: [number]
    .after.overall: [number]
    .after.win_rates: [array]
    .after.win_rates[]: [number]
    .band: [array]
    .band[]: [number]
    .before: [object]
    .before.intervals: [array]
    .before.intervals[]: [array]
    .before.intervals[][]: [number]
    .before.overall: [number]
    .before.win_rates: [array]
    .before.win_rates[]: [number]
    .defense: [object]
    .defense.tiers: [array]
    .defense.tiers[]: [array]
    .defense.tiers[][]: [string]
    .edits: [array]
    .edits[]: [object]
    .edits[].kind: [string]
    .fights: [integer]
    .in_band: [boolean]
    .name: [string]
    .offense: [object]
    .offense.tiers: [array]
    .offense.tiers[]: [array]
    .offense.tiers[][]: [string]
    .opponents: [array]
    .opponents[]: [string]
    .out_of_time: [boolean]
    .payments: [array]
    .payments[]: [object]
    .payments[].kind: [string]
    .seed: [integer]
    .tried: [integer]
