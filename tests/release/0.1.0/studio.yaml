# What commit 87a69a8 gave, by tools/record_release.py. Do not edit.
requests:
- {about: the page, route: GET /, body: null, status: 200, type: text/html}
- {about: a font, route: GET /fonts/russo-one, body: null, status: 200, type: font/ttf}
- {about: the files, route: GET /api/files, body: null, status: 200, type: application/json}
- {about: open, route: 'GET /api/file?path=heron.yaml', body: null, status: 200, type: application/json}
- about: save
  route: PUT /api/file
  body: {path: saved.yaml, text: 'kind: theme

      name: A

      '}
  status: 200
  type: application/json
- about: save over a change
  route: PUT /api/file
  body: {path: heron.yaml, text: "# Every key of a style.\nkind: style\nformat: 1\nname: Iron Heron  \
      \ # after the bird\nauthor: Renée\ndescription: Stands on one leg, and waits.\ncolor: \"#5e35b1\"\
      \noffense:\n  tiers:\n    - [taunt, heavy, energy]\n    - [medium, grab, recycle, taunt]\n    -\
      \ [heavy, unblockable, medium, energy, recycle]\n    - [light, heavy, regain, heavy, medium, energy]\n\
      \    - [erased, erased, energy, erased, unblockable, erased, erased]\n  links:\n    2b: [3c]   #\
      \ no way to the left\ndefense:\n  tiers:\n    - [counter, medium-block, taunt]\n    - [energy-defense,\
      \ regain, taunt, light-block]\n    - [heavy-block, dodge, energy-defense, reversal, heavy-block]\n\
      \    - [dodge, reversal, counter, heavy-block, dodge, reversal]\n    - [erased, erased, erased,\
      \ erased, erased, erased, erased]\n", version: old}
  status: 409
  type: application/json
- about: start a style
  route: POST /api/files
  body: {kind: style, name: Fresh style}
  status: 200
  type: application/json
- about: start a fighter
  route: POST /api/files
  body: {kind: fighter, name: Fresh fighter}
  status: 200
  type: application/json
- about: start a npc
  route: POST /api/files
  body: {kind: npc, name: Fresh npc}
  status: 200
  type: application/json
- about: start a contestant
  route: POST /api/files
  body: {kind: contestant, name: Fresh contestant}
  status: 200
  type: application/json
- {about: open the new style, route: 'GET /api/file?path=fresh-style.yaml', body: null, status: 200, type: application/json}
- {about: open the new fighter, route: 'GET /api/file?path=fresh-fighter.yaml', body: null, status: 200,
  type: application/json}
- {about: open the new npc, route: 'GET /api/file?path=fresh-npc.yaml', body: null, status: 200, type: application/json}
- {about: open the new contestant, route: 'GET /api/file?path=fresh-contestant.yaml', body: null, status: 200,
  type: application/json}
- about: start from a style
  route: POST /api/files
  body:
    kind: style
    name: Copy
    source: {bundled: ryuketsu}
  status: 200
  type: application/json
- about: copy
  route: POST /api/files
  body: {path: heron.yaml, text: "# Every key of a style.\nkind: style\nformat: 1\nname: Iron Heron  \
      \ # after the bird\nauthor: Renée\ndescription: Stands on one leg, and waits.\ncolor: \"#5e35b1\"\
      \noffense:\n  tiers:\n    - [taunt, heavy, energy]\n    - [medium, grab, recycle, taunt]\n    -\
      \ [heavy, unblockable, medium, energy, recycle]\n    - [light, heavy, regain, heavy, medium, energy]\n\
      \    - [erased, erased, energy, erased, unblockable, erased, erased]\n  links:\n    2b: [3c]   #\
      \ no way to the left\ndefense:\n  tiers:\n    - [counter, medium-block, taunt]\n    - [energy-defense,\
      \ regain, taunt, light-block]\n    - [heavy-block, dodge, energy-defense, reversal, heavy-block]\n\
      \    - [dodge, reversal, counter, heavy-block, dodge, reversal]\n    - [erased, erased, erased,\
      \ erased, erased, erased, erased]\n"}
  status: 200
  type: application/json
- about: check
  route: POST /api/check
  body:
    path: ogre.yaml
    text: "kind: npc\nname: Ogre\ngender: male\nmass: 6\nstyle:\n  offense:\n    tiers:\n      - [light,\
      \ taunt, light]\n      - [medium, grab, regain, medium]\n      - [heavy, medium, recycle, energy,\
      \ heavy]\n      - [unblockable, light, heavy, medium, energy, unblockable]\n      - [heavy, medium,\
      \ energy, grab, heavy, medium, heavy]\n  defense: heron.yaml\nstats: {medium: 3, energy: 3, regain:\
      \ 2, offense: 2, defense: 3, spirit: 2, chain: 2, life: 40, armor: 1}\ntraits: {intimidation: 4,\
      \ apathy: 3}\nweapons: [{type: club, descriptions: [dual, ice]}]\nscore: 2500\n"
    changes:
    - set: [name]
      value: Troll
    - append: [weapons]
      value: swrod
    - remove: [score]
  status: 200
  type: application/json
- about: a bad call
  route: POST /api/check
  body: {}
  status: 400
  type: application/json
- about: a style
  route: POST /api/style
  body:
    path: heron.yaml
    text: "# Every key of a style.\nkind: style\nformat: 1\nname: Iron Heron   # after the bird\nauthor:\
      \ Renée\ndescription: Stands on one leg, and waits.\ncolor: \"#5e35b1\"\noffense:\n  tiers:\n  \
      \  - [taunt, heavy, energy]\n    - [medium, grab, recycle, taunt]\n    - [heavy, unblockable, medium,\
      \ energy, recycle]\n    - [light, heavy, regain, heavy, medium, energy]\n    - [erased, erased,\
      \ energy, erased, unblockable, erased, erased]\n  links:\n    2b: [3c]   # no way to the left\n\
      defense:\n  tiers:\n    - [counter, medium-block, taunt]\n    - [energy-defense, regain, taunt,\
      \ light-block]\n    - [heavy-block, dodge, energy-defense, reversal, heavy-block]\n    - [dodge,\
      \ reversal, counter, heavy-block, dodge, reversal]\n    - [erased, erased, erased, erased, erased,\
      \ erased, erased]\n"
    heat:
      offense: {1a: 0.5}
  status: 200
  type: application/json
- about: a style under house rules
  route: POST /api/style
  body: {path: club/flat.yaml, text: "# Legal only on the project's template.\nname: Flat\noffense:\n\
      \  tiers:\n    - [light, medium, taunt]\n    - [grab, medium, regain]\n    - [heavy, recycle, energy]\n\
      \    - [unblockable, erased, heavy]\ndefense:\n  tiers:\n    - [light-block, taunt, medium-block]\n\
      \    - [medium-block, regain, light-block]\n    - [heavy-block, energy-defense, counter]\n    -\
      \ [erased, reversal, erased]\n"}
  status: 200
  type: application/json
- about: set boxes
  route: POST /api/style
  body:
    path: loose.yml
    text: "# The spellings that docs/files.md allows, and no kind.\nName: 010\ncolour: crimson\nOffence:\n\
      \  tiers:\n    - [Light, TAUNT, light]\n    - [medium, grab, regain, medium]\n    - [heavy, medium,\
      \ recycle, energy, “heavy”]\n    - [unblockable, light, heavy, medium, energy, unblockable]\n  \
      \  - [heavy, medium, energy, grab, heavy, medium, heavy]\n  links:\n    2A: 3a\n    2b: 3b, 3c\n\
      Defence:\n  tiers:\n    - [LIGHT BLOCK, taunt, light_block]\n    - [medium-block, regain, medium-block,\
      \ medium-block]\n    - [reversal, heavy-block, energy-defence, heavy-block, counter]\n    - [regain,\
      \ dodge, counter, heavy-block, reversal, dodge]\n    - [erased, dodge, heavy-block, regain, reversal,\
      \ counter, erased]\n"
    edits:
    - side: offense
      boxes: {1a: heavy, 5a: erased}
  status: 200
  type: application/json
- about: switch a link
  route: POST /api/style
  body:
    path: loose.yml
    text: "# The spellings that docs/files.md allows, and no kind.\nName: 010\ncolour: crimson\nOffence:\n\
      \  tiers:\n    - [Light, TAUNT, light]\n    - [medium, grab, regain, medium]\n    - [heavy, medium,\
      \ recycle, energy, “heavy”]\n    - [unblockable, light, heavy, medium, energy, unblockable]\n  \
      \  - [heavy, medium, energy, grab, heavy, medium, heavy]\n  links:\n    2A: 3a\n    2b: 3b, 3c\n\
      Defence:\n  tiers:\n    - [LIGHT BLOCK, taunt, light_block]\n    - [medium-block, regain, medium-block,\
      \ medium-block]\n    - [reversal, heavy-block, energy-defence, heavy-block, counter]\n    - [regain,\
      \ dodge, counter, heavy-block, reversal, dodge]\n    - [erased, dodge, heavy-block, regain, reversal,\
      \ counter, erased]\n"
    edits:
    - side: offense
      link: {from: 1a, to: 2a}
  status: 200
  type: application/json
- about: pay
  route: POST /api/style
  body:
    path: loose.yml
    text: "# The spellings that docs/files.md allows, and no kind.\nName: 010\ncolour: crimson\nOffence:\n\
      \  tiers:\n    - [Light, TAUNT, light]\n    - [medium, grab, regain, medium]\n    - [heavy, medium,\
      \ recycle, energy, “heavy”]\n    - [unblockable, light, heavy, medium, energy, unblockable]\n  \
      \  - [heavy, medium, energy, grab, heavy, medium, heavy]\n  links:\n    2A: 3a\n    2b: 3b, 3c\n\
      Defence:\n  tiers:\n    - [LIGHT BLOCK, taunt, light_block]\n    - [medium-block, regain, medium-block,\
      \ medium-block]\n    - [reversal, heavy-block, energy-defence, heavy-block, counter]\n    - [regain,\
      \ dodge, counter, heavy-block, reversal, dodge]\n    - [erased, dodge, heavy-block, regain, reversal,\
      \ counter, erased]\n"
    edits:
    - side: offense
      boxes: {1a: heavy}
    - {side: offense, pay: true}
  status: 200
  type: application/json
- about: a thumbnail
  route: POST /api/style/card
  body: {bundled: ryuketsu}
  status: 200
  type: application/json
- about: balance
  route: POST /api/balance
  body:
    path: club/flat.yaml
    against:
    - {path: club/flat.yaml}
  status: 200
  type: application/x-ndjson
- about: tune
  route: POST /api/tune
  body:
    path: club/flat.yaml
    against:
    - {path: club/flat.yaml}
    text: "# Legal only on the project's template.\nname: Flat\noffense:\n  tiers:\n    - [light, medium,\
      \ taunt]\n    - [grab, grab, regain]\n    - [heavy, recycle, energy]\n    - [unblockable, erased,\
      \ heavy]\ndefense:\n  tiers:\n    - [light-block, taunt, medium-block]\n    - [medium-block, regain,\
      \ light-block]\n    - [heavy-block, energy-defense, counter]\n    - [erased, reversal, erased]\n"
    locks: ['defense:1c']
    budget: 30
  status: 200
  type: application/x-ndjson
- about: a fighter
  route: POST /api/builder
  body:
    path: mika.yaml
    text: "# A fighter with something under every key.\nkind: fighter\nname: Mika Ōta\nplayer: Sam\ndescription:\
      \ Owes money in three ports.\nportrait: art/face.png\nage: 41\ngender: female\nmass: 2\nstyle: {offense:\
      \ heron.yaml, defense: loose.yml}\nstats: {medium: 3, energy: 2, regain: 2, move: 3, offense: 4,\
      \ defense: 4, chain: 4, life: \"56\", armour: 1}\ntraits: {insanity: 5, intellect: 5, charisma:\
      \ 5}\ndisadvantages:\n  - Addicted (common)\n  - {name: possessed, trait: cruelty}\n  - {name: old\
      \ rival, fate: 10, text: Her sister.}\nadvantages: [ageless, {name: multilingual, count: 2}, {name:\
      \ augmented arm, fate: 5, bonus: defense}]\nskills: [{name: Knife Work, dice: 1, fate: 5}]\nitems:\
      \ [{name: Flare, fate: 1, count: 2}]\nweapons:\n  - {type: axe, wielded: false}\n  - {type: knife,\
      \ descriptions: [fire], name: Ember, wielded: true}\nscore: 9,500\nadvances: {medium: 1, life: 2,\
      \ intellect: 1}\n"
    fields:
    - keys: [stats, life]
      value: 58
  status: 200
  type: application/json
- about: an NPC
  route: POST /api/builder
  body: {path: ogre.yaml, text: "kind: npc\nname: Ogre\ngender: male\nmass: 6\nstyle:\n  offense:\n  \
      \  tiers:\n      - [light, taunt, light]\n      - [medium, grab, regain, medium]\n      - [heavy,\
      \ medium, recycle, energy, heavy]\n      - [unblockable, light, heavy, medium, energy, unblockable]\n\
      \      - [heavy, medium, energy, grab, heavy, medium, heavy]\n  defense: heron.yaml\nstats: {medium:\
      \ 3, energy: 3, regain: 2, offense: 2, defense: 3, spirit: 2, chain: 2, life: 40, armor: 1}\ntraits:\
      \ {intimidation: 4, apathy: 3}\nweapons: [{type: club, descriptions: [dual, ice]}]\nscore: 2500\n"}
  status: 200
  type: application/json
- about: a contestant
  route: POST /api/builder
  body: {path: joanna.yaml, text: '# Every key of a contestant but growth, which `talos grow` writes.

      kind: contestant

      name: Joanna

      player: Lee

      description: A riveter from the shipyards.

      wish: To find her brother.

      stats: {power: B, speed: C, durability: D, precision: B, range: D, potential: B}

      abilities: [{name: Rivet Storm, cost: 2, text: Hurls hot rivets.}]

      techniques: [{name: Pin Down, ability: Rivet Storm, text: Through the coat.}]

      impulses: [Protective]

      goals: [{name: Find her brother, text: He entered last year.}]

      '}
  status: 200
  type: application/json
- {about: print options, route: GET /api/print, body: null, status: 200, type: application/json}
- about: a preview
  route: POST /api/print
  body:
    to: preview
    sources:
    - {path: heron.yaml}
  status: 200
  type: application/x-ndjson
- about: a PDF
  route: POST /api/print
  body:
    to: pdf
    sources:
    - {path: heron.yaml}
    blank: [card]
    add: [key]
    fillable: true
    paper: a4
    size: poker
    layout: duplex
    flip: short
    gap: 4mm
    marks: lines
    bleed: 1mm
    offset: 1mm,0mm
    theme: mono
    copies: 2
  status: 200
  type: application/x-ndjson
- about: pictures
  route: POST /api/print
  body:
    to: png
    sources:
    - {path: heron.yaml}
    dpi: 30
  status: 200
  type: application/x-ndjson
- about: calibration
  route: POST /api/print
  body:
    to: calibration
    sources:
    - {path: heron.yaml}
  status: 200
  type: application/x-ndjson
- about: nothing to print
  route: POST /api/print
  body: {to: pdf}
  status: 422
  type: application/json
- about: computers fight
  route: POST /api/table
  body:
    seats:
    - source: {path: ogre.yaml}
      player: random
      modifier: 1
    - source: {path: mika.yaml}
      player: greedy
    seed: 1
  status: 200
  type: application/x-ndjson
- about: solved play
  route: POST /api/table
  body:
    seats:
    - source: {path: ogre.yaml}
      player: solved
      modifier: 1
    - source: {path: mika.yaml}
      player: person
    seed: 1
  status: 200
  type: application/x-ndjson
- about: an action is due
  route: POST /api/table
  body:
    seats:
    - source: {path: ogre.yaml}
      player: person
      modifier: 1
    - source: {path: mika.yaml}
      player: random
    seed: 1
  status: 200
  type: application/x-ndjson
- about: a hint
  route: POST /api/table
  body:
    seats:
    - source: {path: ogre.yaml}
      player: person
      modifier: 1
    - source: {path: mika.yaml}
      player: person
    seed: 1
    answers: [attack]
    hint: true
    since: 1
  status: 200
  type: application/x-ndjson
- about: a refused answer
  route: POST /api/table
  body:
    seats:
    - source: {path: ogre.yaml}
      player: person
      modifier: 1
    - source: {path: mika.yaml}
      player: person
    seed: 1
    answers: [dance]
  status: 200
  type: application/x-ndjson
- about: a marked card
  route: POST /api/table/card
  body:
    source: {path: mika.yaml}
    side: offense
    marking: 1a 2a+3a
    delay: 1
  status: 200
  type: application/json
- about: marking
  route: POST /api/table/card
  body:
    source: {path: mika.yaml}
    side: offense
    marking: 1a 2a+3a
    successes: 5
    box: 4a
    spirit: 0
  status: 200
  type: application/json
- about: a fighter's profile
  route: POST /api/table/fighter
  body:
    source: {path: ogre.yaml}
  status: 200
  type: application/json
keys:
  GET /api/file:
    .: [object]
    .faults: [array]
    .text: [string]
    .version: [string]
  GET /api/files:
    .: [object]
    .bundled: [array]
    .bundled[]: [object]
    .bundled[].kind: [string]
    .files: [array]
    .files[]: [object]
    .files[].kind: [string]
    .folder: [string]
    .outer_project: ['null']
    .state: [string]
  GET /api/print:
    .: [object]
    .max_copies: [integer]
    .settings: [object]
    .sizes: [object]
    .sizes.jumbo: [string]
    .sizes.large: [string]
    .sizes.poker: [string]
    .sizes.tarot: [string]
    .themes: [array]
    .themes[]: [string]
  POST /api/balance:
    .: [object]
    .news: [object]
    .news.band: [array]
    .news.band[]: [number]
    .news.fights: [integer]
    .news.heat: [object]
    .news.heat.defense: [object]
    .news.heat.defense.*: [number]
    .news.heat.offense: [object]
    .news.heat.offense.*: [number]
    .news.opponents: [array]
    .news.opponents[]: [string]
    .news.overall: [number]
    .news.rates: [array]
    .news.rates[]: [object]
    .news.rates[].fair: [boolean]
    .news.rates[].interval: [array]
    .news.rates[].interval[]: [number]
    .news.rates[].rate: [number]
    .news.verdict: [string]
    .result: [object]
    .result.band: [array]
    .result.band[]: [number]
    .result.fights: [integer]
    .result.heat: [object]
    .result.heat.defense: [object]
    .result.heat.defense.*: [number]
    .result.heat.offense: [object]
    .result.heat.offense.*: [number]
    .result.opponents: [array]
    .result.opponents[]: [string]
    .result.overall: [number]
    .result.rates: [array]
    .result.rates[]: [object]
    .result.rates[].fair: [boolean]
    .result.rates[].interval: [array]
    .result.rates[].interval[]: [number]
    .result.rates[].rate: [number]
    .result.useless: [object]
    .result.useless.defense: [array]
    .result.useless.defense[]: [string]
    .result.useless.offense: [array]
    .result.verdict: [string]
  POST /api/builder:
    .: [object]
    .data: [object]
    .faults: [array]
    .kind: [string]
    .pages: [array]
    .pages[]: [object]
    .pages[].fonts: [array]
    .pages[].fonts[]: [string]
    .pages[].height: [number]
    .pages[].svg: [string]
    .pages[].width: [number]
    .purses: [array]
    .purses[]: [object]
    .purses[].available: [integer, 'null']
    .purses[].left: [integer]
    .purses[].section: [string]
    .purses[].title: [string]
    .sections: [array]
    .sections[]: [object]
    .sections[].closed: [boolean]
    .sections[].groups: [array]
    .sections[].groups[]: [object]
    .sections[].groups[].additions: [array]
    .sections[].groups[].additions[]: [object]
    .sections[].groups[].additions[].hint: [string]
    .sections[].groups[].additions[].label: [string]
    .sections[].groups[].additions[].value: [object]
    .sections[].groups[].additions[].value.ability: [string]
    .sections[].groups[].additions[].value.bonus: [string]
    .sections[].groups[].additions[].value.cost: [integer]
    .sections[].groups[].additions[].value.dice: [integer]
    .sections[].groups[].additions[].value.fate: [integer]
    .sections[].groups[].additions[].value.level: [string]
    .sections[].groups[].additions[].value.name: [string]
    .sections[].groups[].additions[].value.stat: [string]
    .sections[].groups[].additions[].value.technique: [string]
    .sections[].groups[].additions[].value.type: [string]
    .sections[].groups[].fields: [array]
    .sections[].groups[].fields[]: [object]
    .sections[].groups[].fields[].control: [string]
    .sections[].groups[].fields[].default: [integer]
    .sections[].groups[].fields[].hint: [string]
    .sections[].groups[].fields[].keys: [array]
    .sections[].groups[].fields[].keys[]: [string]
    .sections[].groups[].fields[].kind: [string]
    .sections[].groups[].fields[].label: [string]
    .sections[].groups[].fields[].max: [integer]
    .sections[].groups[].fields[].maxlength: [integer]
    .sections[].groups[].fields[].min: [integer]
    .sections[].groups[].fields[].options: [array]
    .sections[].groups[].fields[].options[]: [object]
    .sections[].groups[].fields[].options[].hint: [string]
    .sections[].groups[].fields[].options[].label: [string]
    .sections[].groups[].fields[].options[].value: [string]
    .sections[].groups[].fields[].pips: [integer, 'null']
    .sections[].groups[].fields[].price: [string]
    .sections[].groups[].fields[].step: [integer]
    .sections[].groups[].fields[].suggestions: [array]
    .sections[].groups[].fields[].value: [integer, 'null', string]
    .sections[].groups[].keys: [array]
    .sections[].groups[].keys[]: [string]
    .sections[].groups[].noun: [string]
    .sections[].groups[].rows: [array]
    .sections[].groups[].rows[]: [object]
    .sections[].groups[].rows[].fields: [array]
    .sections[].groups[].rows[].fields[]: [object]
    .sections[].groups[].rows[].fields[].blank: [string]
    .sections[].groups[].rows[].fields[].control: [string]
    .sections[].groups[].rows[].fields[].default: [integer]
    .sections[].groups[].rows[].fields[].keys: [array]
    .sections[].groups[].rows[].fields[].keys[]: [integer, string]
    .sections[].groups[].rows[].fields[].label: [string]
    .sections[].groups[].rows[].fields[].max: [integer]
    .sections[].groups[].rows[].fields[].maxlength: [integer]
    .sections[].groups[].rows[].fields[].min: [integer]
    .sections[].groups[].rows[].fields[].options: [array]
    .sections[].groups[].rows[].fields[].options[]: [object]
    .sections[].groups[].rows[].fields[].options[].hint: [string]
    .sections[].groups[].rows[].fields[].options[].label: [string]
    .sections[].groups[].rows[].fields[].options[].unfit: [boolean]
    .sections[].groups[].rows[].fields[].options[].value: [string]
    .sections[].groups[].rows[].fields[].value: [array, boolean, integer, 'null', string]
    .sections[].groups[].rows[].fields[].value[]: [string]
    .sections[].groups[].rows[].keys: [array]
    .sections[].groups[].rows[].keys[]: [integer, string]
    .sections[].groups[].rows[].price: [string]
    .sections[].groups[].rows[].title: [string]
    .sections[].groups[].title: [string]
    .sections[].note: [string]
    .sections[].title: [string]
    .text: [string]
  POST /api/check:
    .: [object]
    .data: [object]
    .error: [string]
    .faults: [array]
    .faults[]: [object]
    .faults[].code: [string]
    .faults[].column: [integer]
    .faults[].file: [string]
    .faults[].fix: [string]
    .faults[].keys: [array]
    .faults[].keys[]: [integer, string]
    .faults[].line: [integer]
    .faults[].message: [string]
    .faults[].severity: [string]
    .kind: [string]
    .text: [string]
  POST /api/files:
    .: [object]
    .path: [string]
  POST /api/print:
    .: [object]
    .error: [string]
    .faults: [array]
    .news: [object]
    .news.progress: [number]
    .result: [object]
    .result.data: [string]
    .result.name: [string]
    .result.pages: [integer]
    .result.pictures: [array]
    .result.pictures[]: [string]
  POST /api/style:
    .: [object]
    .bundled_fit: [boolean]
    .color: [string]
    .data: [object]
    .defense: [object]
    .defense.card: [object]
    .defense.card.boxes: [array]
    .defense.card.boxes[]: [object]
    .defense.card.boxes[].area: [array]
    .defense.card.boxes[].area[]: [number]
    .defense.card.boxes[].label: [string]
    .defense.card.boxes[].name: [string]
    .defense.card.boxes[].symbol: ['null', string]
    .defense.card.boxes[].tier: [integer]
    .defense.card.drawing: [object]
    .defense.card.drawing.fonts: [array]
    .defense.card.drawing.fonts[]: [string]
    .defense.card.drawing.height: [number]
    .defense.card.drawing.svg: [string]
    .defense.card.drawing.width: [number]
    .defense.card.links: [array]
    .defense.card.links[]: [object]
    .defense.card.links[].ends: [array]
    .defense.card.links[].ends[]: [array]
    .defense.card.links[].ends[][]: [number]
    .defense.card.links[].from: [string]
    .defense.card.links[].on: [boolean]
    .defense.card.links[].to: [string]
    .defense.card.side: [string]
    .defense.cost: [integer]
    .defense.erased: [integer]
    .defense.palette: [array]
    .defense.palette[]: [object]
    .defense.palette[].costs: [array]
    .defense.palette[].costs[]: [integer]
    .defense.palette[].free_from: [integer]
    .defense.palette[].icon: [object]
    .defense.palette[].icon.fonts: [array]
    .defense.palette[].icon.height: [integer]
    .defense.palette[].icon.svg: [string]
    .defense.palette[].icon.width: [integer]
    .defense.palette[].label: [string]
    .defense.palette[].meaning: [string]
    .defense.palette[].symbol: [string]
    .defense.payment: [string]
    .defense.raised: [object]
    .defense.raised.*: [integer]
    .design: [string]
    .faults: [array]
    .faults[]: [object]
    .faults[].box: [string]
    .faults[].code: [string]
    .faults[].column: [integer]
    .faults[].file: [string]
    .faults[].fix: [string]
    .faults[].keys: [array]
    .faults[].keys[]: [integer, string]
    .faults[].line: [integer]
    .faults[].message: [string]
    .faults[].severity: [string]
    .faults[].side: [string]
    .kind: [string]
    .offense: [object]
    .offense.card: [object]
    .offense.card.boxes: [array]
    .offense.card.boxes[]: [object]
    .offense.card.boxes[].area: [array]
    .offense.card.boxes[].area[]: [number]
    .offense.card.boxes[].label: [string]
    .offense.card.boxes[].name: [string]
    .offense.card.boxes[].symbol: ['null', string]
    .offense.card.boxes[].tier: [integer]
    .offense.card.drawing: [object]
    .offense.card.drawing.fonts: [array]
    .offense.card.drawing.fonts[]: [string]
    .offense.card.drawing.height: [number]
    .offense.card.drawing.svg: [string]
    .offense.card.drawing.width: [number]
    .offense.card.links: [array]
    .offense.card.links[]: [object]
    .offense.card.links[].ends: [array]
    .offense.card.links[].ends[]: [array]
    .offense.card.links[].ends[][]: [number]
    .offense.card.links[].from: [string]
    .offense.card.links[].on: [boolean]
    .offense.card.links[].to: [string]
    .offense.card.side: [string]
    .offense.cost: [integer]
    .offense.erased: [integer]
    .offense.palette: [array]
    .offense.palette[]: [object]
    .offense.palette[].costs: [array]
    .offense.palette[].costs[]: [integer]
    .offense.palette[].free_from: [integer]
    .offense.palette[].icon: [object]
    .offense.palette[].icon.fonts: [array]
    .offense.palette[].icon.height: [integer]
    .offense.palette[].icon.svg: [string]
    .offense.palette[].icon.width: [integer]
    .offense.palette[].label: [string]
    .offense.palette[].meaning: [string]
    .offense.palette[].symbol: [string]
    .offense.payment: [string]
    .offense.raised: [object]
    .offense.raised.*: [integer]
    .rules: [string]
    .text: [string]
  POST /api/style/card:
    .: [object]
    .fonts: [array]
    .fonts[]: [string]
    .height: [number]
    .svg: [string]
    .width: [number]
  POST /api/table:
    .: [object]
    .error: [string]
    .faults: [array]
    .result: [object]
    .result.decision: ['null', object]
    .result.decision.actions: [array]
    .result.decision.actions[]: [string]
    .result.decision.allowance: [object]
    .result.decision.allowance.chain: [integer]
    .result.decision.allowance.combos: [integer]
    .result.decision.allowance.starts: [array]
    .result.decision.allowance.starts[]: [string]
    .result.decision.allowance.successes: [integer]
    .result.decision.allowance.taken: [array]
    .result.decision.fighter: [string]
    .result.decision.hint: [array]
    .result.decision.hint[]: [object]
    .result.decision.hint[].chance: [number]
    .result.decision.hint[].marking: [string]
    .result.decision.kind: [string]
    .result.decision.meanings: [object]
    .result.decision.meanings.attack: [string]
    .result.decision.meanings.recharge: [string]
    .result.decision.meanings.recover: [string]
    .result.decision.meanings.run: [string]
    .result.decision.opponent: [string]
    .result.decision.side: [string]
    .result.decision.situation: [object]
    .result.decision.situation.attack_successes: [integer]
    .result.decision.situation.attacker_spirit: [integer]
    .result.decision.situation.defender_spirit: [integer]
    .result.decision.situation.defense_successes: [integer]
    .result.decision.situation.delay: [integer]
    .result.decision.situation.frozen: [boolean]
    .result.decision.situation.times: [integer]
    .result.decision.text: [string]
    .result.design: [string]
    .result.events: [array]
    .result.events[]: [object]
    .result.events[].kind: [string]
    .result.seed: [integer]
    .result.success: [integer]
  POST /api/table/card:
    .: [object]
    .card: [object]
    .card.boxes: [array]
    .card.boxes[]: [object]
    .card.boxes[].area: [array]
    .card.boxes[].area[]: [number]
    .card.boxes[].label: [string]
    .card.boxes[].name: [string]
    .card.boxes[].symbol: ['null', string]
    .card.boxes[].tier: [integer]
    .card.drawing: [object]
    .card.drawing.fonts: [array]
    .card.drawing.fonts[]: [string]
    .card.drawing.height: [number]
    .card.drawing.svg: [string]
    .card.drawing.width: [number]
    .card.links: [array]
    .card.links[]: [object]
    .card.links[].ends: [array]
    .card.links[].ends[]: [array]
    .card.links[].ends[][]: [number]
    .card.links[].from: [string]
    .card.links[].on: [boolean]
    .card.links[].to: [string]
    .card.side: [string]
    .loops: [array]
    .loops[]: [object]
    .loops[].boxes: [array]
    .loops[].boxes[]: [string]
    .loops[].marking: [string]
    .loops[].on: [boolean]
    .loops[].refusal: ['null']
    .marking: [string]
    .next: [array]
    .steps: [array]
    .steps[]: [object]
    .steps[].blank: [boolean]
    .steps[].box: [string]
    .steps[].symbol: [string]
    .taunts: [array]
    .taunts[]: [object]
    .taunts[].box: [string]
    .taunts[].traits: [array]
    .taunts[].traits[]: [object]
    .taunts[].traits[].chosen: [boolean]
    .taunts[].traits[].dice: [integer]
    .taunts[].traits[].effect: [string]
    .taunts[].traits[].marking: [string]
    .taunts[].traits[].trait: [string]
  POST /api/table/fighter:
    .: [object]
    .about: [string]
    .figures: [object]
    .figures.armor: [integer]
    .figures.defense dice: [integer]
    .figures.life: [integer]
    .figures.medium hit: [integer]
    .figures.offense dice: [integer]
    .figures.spirit: [integer]
    .symbols: [object]
    .symbols.counter: [object]
    .symbols.counter.icon: [object]
    .symbols.counter.icon.fonts: [array]
    .symbols.counter.icon.height: [integer]
    .symbols.counter.icon.svg: [string]
    .symbols.counter.icon.width: [integer]
    .symbols.counter.label: [string]
    .symbols.counter.meaning: [string]
    .symbols.dodge: [object]
    .symbols.dodge.icon: [object]
    .symbols.dodge.icon.fonts: [array]
    .symbols.dodge.icon.height: [integer]
    .symbols.dodge.icon.svg: [string]
    .symbols.dodge.icon.width: [integer]
    .symbols.dodge.label: [string]
    .symbols.dodge.meaning: [string]
    .symbols.energy: [object]
    .symbols.energy-defense: [object]
    .symbols.energy-defense.icon: [object]
    .symbols.energy-defense.icon.fonts: [array]
    .symbols.energy-defense.icon.height: [integer]
    .symbols.energy-defense.icon.svg: [string]
    .symbols.energy-defense.icon.width: [integer]
    .symbols.energy-defense.label: [string]
    .symbols.energy-defense.meaning: [string]
    .symbols.energy.icon: [object]
    .symbols.energy.icon.fonts: [array]
    .symbols.energy.icon.height: [integer]
    .symbols.energy.icon.svg: [string]
    .symbols.energy.icon.width: [integer]
    .symbols.energy.label: [string]
    .symbols.energy.meaning: [string]
    .symbols.grab: [object]
    .symbols.grab.icon: [object]
    .symbols.grab.icon.fonts: [array]
    .symbols.grab.icon.height: [integer]
    .symbols.grab.icon.svg: [string]
    .symbols.grab.icon.width: [integer]
    .symbols.grab.label: [string]
    .symbols.grab.meaning: [string]
    .symbols.heavy: [object]
    .symbols.heavy-block: [object]
    .symbols.heavy-block.icon: [object]
    .symbols.heavy-block.icon.fonts: [array]
    .symbols.heavy-block.icon.height: [integer]
    .symbols.heavy-block.icon.svg: [string]
    .symbols.heavy-block.icon.width: [integer]
    .symbols.heavy-block.label: [string]
    .symbols.heavy-block.meaning: [string]
    .symbols.heavy.icon: [object]
    .symbols.heavy.icon.fonts: [array]
    .symbols.heavy.icon.height: [integer]
    .symbols.heavy.icon.svg: [string]
    .symbols.heavy.icon.width: [integer]
    .symbols.heavy.label: [string]
    .symbols.heavy.meaning: [string]
    .symbols.light: [object]
    .symbols.light-block: [object]
    .symbols.light-block.icon: [object]
    .symbols.light-block.icon.fonts: [array]
    .symbols.light-block.icon.height: [integer]
    .symbols.light-block.icon.svg: [string]
    .symbols.light-block.icon.width: [integer]
    .symbols.light-block.label: [string]
    .symbols.light-block.meaning: [string]
    .symbols.light.icon: [object]
    .symbols.light.icon.fonts: [array]
    .symbols.light.icon.height: [integer]
    .symbols.light.icon.svg: [string]
    .symbols.light.icon.width: [integer]
    .symbols.light.label: [string]
    .symbols.light.meaning: [string]
    .symbols.medium: [object]
    .symbols.medium-block: [object]
    .symbols.medium-block.icon: [object]
    .symbols.medium-block.icon.fonts: [array]
    .symbols.medium-block.icon.height: [integer]
    .symbols.medium-block.icon.svg: [string]
    .symbols.medium-block.icon.width: [integer]
    .symbols.medium-block.label: [string]
    .symbols.medium-block.meaning: [string]
    .symbols.medium.icon: [object]
    .symbols.medium.icon.fonts: [array]
    .symbols.medium.icon.height: [integer]
    .symbols.medium.icon.svg: [string]
    .symbols.medium.icon.width: [integer]
    .symbols.medium.label: [string]
    .symbols.medium.meaning: [string]
    .symbols.recycle: [object]
    .symbols.recycle.icon: [object]
    .symbols.recycle.icon.fonts: [array]
    .symbols.recycle.icon.height: [integer]
    .symbols.recycle.icon.svg: [string]
    .symbols.recycle.icon.width: [integer]
    .symbols.recycle.label: [string]
    .symbols.recycle.meaning: [string]
    .symbols.regain: [object]
    .symbols.regain.icon: [object]
    .symbols.regain.icon.fonts: [array]
    .symbols.regain.icon.height: [integer]
    .symbols.regain.icon.svg: [string]
    .symbols.regain.icon.width: [integer]
    .symbols.regain.label: [string]
    .symbols.regain.meaning: [string]
    .symbols.reversal: [object]
    .symbols.reversal.icon: [object]
    .symbols.reversal.icon.fonts: [array]
    .symbols.reversal.icon.height: [integer]
    .symbols.reversal.icon.svg: [string]
    .symbols.reversal.icon.width: [integer]
    .symbols.reversal.label: [string]
    .symbols.reversal.meaning: [string]
    .symbols.taunt: [object]
    .symbols.taunt.icon: [object]
    .symbols.taunt.icon.fonts: [array]
    .symbols.taunt.icon.height: [integer]
    .symbols.taunt.icon.svg: [string]
    .symbols.taunt.icon.width: [integer]
    .symbols.taunt.label: [string]
    .symbols.taunt.meaning: [string]
    .symbols.unblockable: [object]
    .symbols.unblockable.icon: [object]
    .symbols.unblockable.icon.fonts: [array]
    .symbols.unblockable.icon.height: [integer]
    .symbols.unblockable.icon.svg: [string]
    .symbols.unblockable.icon.width: [integer]
    .symbols.unblockable.label: [string]
    .symbols.unblockable.meaning: [string]
  POST /api/tune:
    .: [object]
    .news: [object]
    .news.progress: [number]
    .result: [object]
    .result.after: [array]
    .result.after[]: [number]
    .result.before: [array]
    .result.before[]: [number]
    .result.changes: [array]
    .result.changes[]: [object]
    .result.changes[].box: [string]
    .result.changes[].side: [string]
    .result.changes[].text: [string]
    .result.edits: [array]
    .result.edits[]: [object]
    .result.edits[].boxes: [object]
    .result.edits[].boxes.*: [string]
    .result.edits[].side: [string]
    .result.in_band: [boolean]
    .result.opponents: [array]
    .result.opponents[]: [string]
    .result.out_of_time: [boolean]
  PUT /api/file:
    .: [object]
    .error: [string]
    .text: [string]
    .version: [string]
  Turbo's events of kind beat:
    .: [object]
    .attack: ['null', string]
    .attack_box: ['null', string]
    .attacker: [string]
    .beat: [integer]
    .combo: [array]
    .combo[]: [string]
    .corners: [array]
    .corners[]: [object]
    .corners[].boosts: [array]
    .corners[].boosts[]: [string]
    .corners[].frozen: [boolean]
    .corners[].hexes: [array]
    .corners[].hexes[]: [string]
    .corners[].life: [integer]
    .corners[].max_life: [integer]
    .corners[].max_spirit: [integer]
    .corners[].name: [string]
    .corners[].spirit: [integer]
    .corners[].standing: [boolean]
    .corners[].venom: [integer]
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
    .corners: [array]
    .corners[]: [object]
    .corners[].boosts: [array]
    .corners[].boosts[]: [string]
    .corners[].frozen: [boolean]
    .corners[].hexes: [array]
    .corners[].hexes[]: [string]
    .corners[].life: [integer]
    .corners[].max_life: [integer]
    .corners[].max_spirit: [integer]
    .corners[].name: [string]
    .corners[].spirit: [integer]
    .corners[].standing: [boolean]
    .corners[].venom: [integer]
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
    .corners: [array]
    .corners[]: [object]
    .corners[].boosts: [array]
    .corners[].boosts[]: [string]
    .corners[].frozen: [boolean]
    .corners[].hexes: [array]
    .corners[].hexes[]: [string]
    .corners[].life: [integer]
    .corners[].max_life: [integer]
    .corners[].max_spirit: [integer]
    .corners[].name: [string]
    .corners[].spirit: [integer]
    .corners[].standing: [boolean]
    .corners[].venom: [integer]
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
    .corners: [array]
    .corners[]: [object]
    .corners[].boosts: [array]
    .corners[].frozen: [boolean]
    .corners[].hexes: [array]
    .corners[].life: [integer]
    .corners[].max_life: [integer]
    .corners[].max_spirit: [integer]
    .corners[].name: [string]
    .corners[].spirit: [integer]
    .corners[].standing: [boolean]
    .corners[].venom: [integer]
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
    .corners: [array]
    .corners[]: [object]
    .corners[].boosts: [array]
    .corners[].frozen: [boolean]
    .corners[].hexes: [array]
    .corners[].life: [integer]
    .corners[].max_life: [integer]
    .corners[].max_spirit: [integer]
    .corners[].name: [string]
    .corners[].spirit: [integer]
    .corners[].standing: [boolean]
    .corners[].venom: [integer]
    .fighters: [array]
    .fighters[]: [string]
    .kind: [string]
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
    .corners: [array]
    .corners[]: [object]
    .corners[].boosts: [array]
    .corners[].frozen: [boolean]
    .corners[].hexes: [array]
    .corners[].life: [integer]
    .corners[].max_life: [integer]
    .corners[].max_spirit: [integer]
    .corners[].name: [string]
    .corners[].spirit: [integer]
    .corners[].standing: [boolean]
    .corners[].venom: [integer]
    .defender: [string]
    .defense: [string]
    .delay: [integer]
    .kind: [string]
    .text: [string]
  Turbo's events of kind rolled:
    .: [object]
    .changes: [array]
    .corners: [array]
    .corners[]: [object]
    .corners[].boosts: [array]
    .corners[].boosts[]: [string]
    .corners[].frozen: [boolean]
    .corners[].hexes: [array]
    .corners[].hexes[]: [string]
    .corners[].life: [integer]
    .corners[].max_life: [integer]
    .corners[].max_spirit: [integer]
    .corners[].name: [string]
    .corners[].spirit: [integer]
    .corners[].standing: [boolean]
    .corners[].venom: [integer]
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
    .corners: [array]
    .corners[]: [object]
    .corners[].boosts: [array]
    .corners[].boosts[]: [string]
    .corners[].frozen: [boolean]
    .corners[].hexes: [array]
    .corners[].hexes[]: [string]
    .corners[].life: [integer]
    .corners[].max_life: [integer]
    .corners[].max_spirit: [integer]
    .corners[].name: [string]
    .corners[].spirit: [integer]
    .corners[].standing: [boolean]
    .corners[].venom: [integer]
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
  Turbo's events of kind turn-began:
    .: [object]
    .corners: [array]
    .corners[]: [object]
    .corners[].boosts: [array]
    .corners[].boosts[]: [string]
    .corners[].frozen: [boolean]
    .corners[].hexes: [array]
    .corners[].hexes[]: [string]
    .corners[].life: [integer]
    .corners[].max_life: [integer]
    .corners[].max_spirit: [integer]
    .corners[].name: [string]
    .corners[].spirit: [integer]
    .corners[].standing: [boolean]
    .corners[].venom: [integer]
    .fighter: [string]
    .kind: [string]
    .life: [integer]
    .spirit: [integer]
    .text: [string]
  bundled of kind contestant:
    .: [object]
    .bundled: [string]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .rules: [string]
  bundled of kind fighter:
    .: [object]
    .bundled: [string]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .rules: [string]
  bundled of kind npc:
    .: [object]
    .bundled: [string]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .rules: [string]
  bundled of kind style:
    .: [object]
    .bundled: [string]
    .color: [string]
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .rules: [string]
  fields of kind ruleset:
    .: [object]
    .blank: [string]
    .control: [string]
    .keys: [array]
    .keys[]: [string]
    .kind: [string]
    .label: [string]
    .value: ['null']
  fields of kind style:
    .: [object]
    .blank: [string]
    .control: [string]
    .keys: [array]
    .keys[]: [string]
    .kind: [string]
    .label: [string]
    .value: ['null', string]
  files of kind contestant:
    .: [object]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .path: [string]
    .rules: [string]
    .state: [string]
    .warnings: [integer]
  files of kind fighter:
    .: [object]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .path: [string]
    .rules: [string]
    .state: [string]
    .warnings: [integer]
  files of kind npc:
    .: [object]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .path: [string]
    .rules: [string]
    .state: [string]
    .warnings: [integer]
  files of kind project:
    .: [object]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .path: [string]
    .rules: [string]
    .state: [string]
    .warnings: [integer]
  files of kind ruleset:
    .: [object]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .path: [string]
    .rules: [string]
    .state: [string]
    .warnings: [integer]
  files of kind style:
    .: [object]
    .color: ['null', string]
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .path: [string]
    .rules: [string]
    .state: [string]
    .warnings: [integer]
  files of kind talos-fight:
    .: [object]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .path: [string]
    .rules: [string]
    .state: [string]
    .warnings: [integer]
  files of kind theme:
    .: [object]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .path: [string]
    .rules: [string]
    .state: [string]
    .warnings: [integer]
  files of kind tournament:
    .: [object]
    .color: ['null']
    .description: [string]
    .errors: [integer]
    .kind: [string]
    .name: [string]
    .path: [string]
    .rules: [string]
    .state: [string]
    .warnings: [integer]
