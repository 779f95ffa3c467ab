# What commit 87a69a8 gave, by tools/record_release.py. Do not edit.
cardsmith:
  arguments: []
  options:
    --version: {takes_value: false, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith new:
  arguments: []
  options:
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith new style:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --from: {takes_value: true, required: false, choices: ''}
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith new fighter:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --from: {takes_value: true, required: false, choices: ''}
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --fate: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith new npc:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --from: {takes_value: true, required: false, choices: ''}
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --fate: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith new contestant:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --from: {takes_value: true, required: false, choices: ''}
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith new theme:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --from: {takes_value: true, required: false, choices: ''}
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith new ruleset:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --from: {takes_value: true, required: false, choices: ''}
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith new project:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --from: {takes_value: true, required: false, choices: ''}
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --install-from: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith validate:
  arguments:
  - {required: true, many: true, choices: ''}
  options:
    --strict: {takes_value: false, required: false, choices: ''}
    --ignore: {takes_value: true, required: false, choices: ''}
    --skip-foreign: {takes_value: false, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|github|sarif}
    --rules: {takes_value: true, required: false, choices: ''}
    --watch: {takes_value: false, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith show:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --format: {takes_value: true, required: false, choices: text|json}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith render:
  arguments:
  - {required: true, many: true, choices: ''}
  options:
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --to: {takes_value: true, required: false, choices: png|pdf|svg}
    --dpi: {takes_value: true, required: false, choices: ''}
    --size: {takes_value: true, required: false, choices: ''}
    --theme: {takes_value: true, required: false, choices: ''}
    --blank: {takes_value: true, required: false, choices: card|sheet|contestant}
    --add: {takes_value: true, required: false, choices: key|reference|momentum|talos-reference}
    --rules: {takes_value: true, required: false, choices: ''}
    --paper: {takes_value: true, required: false, choices: letter|a4}
    --bleed: {takes_value: true, required: false, choices: ''}
    --fillable: {takes_value: false, required: false, choices: ''}
    --watch: {takes_value: false, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith print:
  arguments:
  - {required: false, many: true, choices: ''}
  options:
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --layout: {takes_value: true, required: false, choices: single|duplex|fold}
    --copies: {takes_value: true, required: false, choices: ''}
    --changed: {takes_value: false, required: false, choices: ''}
    --size: {takes_value: true, required: false, choices: ''}
    --theme: {takes_value: true, required: false, choices: ''}
    --blank: {takes_value: true, required: false, choices: card|sheet|contestant}
    --add: {takes_value: true, required: false, choices: key|reference|momentum|talos-reference}
    --rules: {takes_value: true, required: false, choices: ''}
    --paper: {takes_value: true, required: false, choices: letter|a4}
    --bleed: {takes_value: true, required: false, choices: ''}
    --fillable: {takes_value: false, required: false, choices: ''}
    --gap: {takes_value: true, required: false, choices: ''}
    --marks: {takes_value: true, required: false, choices: corners|lines|none}
    --flip: {takes_value: true, required: false, choices: long|short}
    --offset: {takes_value: true, required: false, choices: ''}
    --calibration: {takes_value: false, required: false, choices: ''}
    --watch: {takes_value: false, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith export:
  arguments:
  - {required: true, many: false, choices: tts|tgc|mpc}
  - {required: true, many: true, choices: ''}
  options:
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --size: {takes_value: true, required: false, choices: ''}
    --theme: {takes_value: true, required: false, choices: ''}
    --blank: {takes_value: true, required: false, choices: card|sheet|contestant}
    --add: {takes_value: true, required: false, choices: key|reference|momentum|talos-reference}
    --rules: {takes_value: true, required: false, choices: ''}
    --dpi: {takes_value: true, required: false, choices: ''}
    --url: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith advance:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --defeated: {takes_value: true, required: false, choices: ''}
    --score: {takes_value: true, required: false, choices: ''}
    --buy: {takes_value: true, required: false, choices: ''}
    --weapon: {takes_value: true, required: false, choices: ''}
    --skill: {takes_value: true, required: false, choices: ''}
    --advantage: {takes_value: true, required: false, choices: ''}
    --item: {takes_value: true, required: false, choices: ''}
    --dry-run: {takes_value: false, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith roll:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --need: {takes_value: true, required: false, choices: ''}
    --odds: {takes_value: false, required: false, choices: ''}
    --modifier: {takes_value: true, required: false, choices: ''}
    --fighter: {takes_value: true, required: false, choices: ''}
    --skill: {takes_value: true, required: false, choices: ''}
    --addiction: {takes_value: false, required: false, choices: ''}
    --possessed: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith resolve:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --attack: {takes_value: true, required: true, choices: ''}
    --defend: {takes_value: true, required: true, choices: ''}
    --successes: {takes_value: true, required: false, choices: ''}
    --life: {takes_value: true, required: false, choices: ''}
    --spirit: {takes_value: true, required: false, choices: ''}
    --frozen: {takes_value: false, required: false, choices: ''}
    --doubled: {takes_value: false, required: false, choices: ''}
    --possessed: {takes_value: true, required: false, choices: ''}
    --picture: {takes_value: true, required: false, choices: ''}
    --theme: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith fight:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --human: {takes_value: true, required: false, choices: a|b|both}
    --ally-a: {takes_value: true, required: false, choices: ''}
    --ally-b: {takes_value: true, required: false, choices: ''}
    --split: {takes_value: false, required: false, choices: ''}
    --play: {takes_value: true, required: false, choices: ''}
    --rounds: {takes_value: true, required: false, choices: ''}
    --modifiers: {takes_value: true, required: false, choices: ''}
    --skill: {takes_value: true, required: false, choices: ''}
    --possessed: {takes_value: true, required: false, choices: ''}
    --ring-out: {takes_value: true, required: false, choices: ''}
    --log: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --number: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith simulate:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    -n: {takes_value: true, required: false, choices: ''}
    --fights: {takes_value: true, required: false, choices: ''}
    --play: {takes_value: true, required: false, choices: ''}
    --rounds: {takes_value: true, required: false, choices: ''}
    --modifiers: {takes_value: true, required: false, choices: ''}
    --skill: {takes_value: true, required: false, choices: ''}
    --possessed: {takes_value: true, required: false, choices: ''}
    --workers: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith analyze:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: false, many: false, choices: ''}
  options:
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --all-rolls: {takes_value: false, required: false, choices: ''}
    --spirit-value: {takes_value: true, required: false, choices: ''}
    --taunt-value: {takes_value: true, required: false, choices: ''}
    -n: {takes_value: true, required: false, choices: ''}
    --fights: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith balance:
  arguments:
  - {required: false, many: true, choices: ''}
  options:
    --with-bundled: {takes_value: false, required: false, choices: ''}
    --max-win-rate: {takes_value: true, required: false, choices: ''}
    -n: {takes_value: true, required: false, choices: ''}
    --fights: {takes_value: true, required: false, choices: ''}
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --workers: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith tune:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --against: {takes_value: true, required: false, choices: ''}
    --band: {takes_value: true, required: false, choices: ''}
    --lock: {takes_value: true, required: false, choices: ''}
    --budget: {takes_value: true, required: false, choices: ''}
    -o: {takes_value: true, required: false, choices: ''}
    --output: {takes_value: true, required: false, choices: ''}
    --force: {takes_value: false, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos:
  arguments: []
  options:
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos odds:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: false, many: false, choices: ''}
  options:
    --stats: {takes_value: true, required: false, choices: ''}
    --modifiers: {takes_value: true, required: false, choices: ''}
    --technique: {takes_value: true, required: false, choices: ''}
    --satisfies: {takes_value: true, required: false, choices: ''}
    --resists: {takes_value: true, required: false, choices: ''}
    --target-technique: {takes_value: true, required: false, choices: ''}
    --target-satisfies: {takes_value: true, required: false, choices: ''}
    --target-resists: {takes_value: true, required: false, choices: ''}
    --momentum: {takes_value: true, required: false, choices: ''}
    --predict: {takes_value: true, required: false, choices: power|speed|durability|precision}
    --venture: {takes_value: false, required: false, choices: ''}
    --clash: {takes_value: false, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos contest:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --rolls: {takes_value: true, required: false, choices: ''}
    --stats: {takes_value: true, required: false, choices: ''}
    --modifiers: {takes_value: true, required: false, choices: ''}
    --technique: {takes_value: true, required: false, choices: ''}
    --satisfies: {takes_value: true, required: false, choices: ''}
    --resists: {takes_value: true, required: false, choices: ''}
    --aim: {takes_value: true, required: false, choices: ''}
    --target-technique: {takes_value: true, required: false, choices: ''}
    --target-satisfies: {takes_value: true, required: false, choices: ''}
    --target-resists: {takes_value: true, required: false, choices: ''}
    --target-aim: {takes_value: true, required: false, choices: ''}
    --momentum: {takes_value: true, required: false, choices: ''}
    --predict: {takes_value: true, required: false, choices: power|speed|durability|precision}
    --venture: {takes_value: false, required: false, choices: ''}
    --clash: {takes_value: false, required: false, choices: ''}
    --harmless: {takes_value: false, required: false, choices: ''}
    --counterattack: {takes_value: false, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight:
  arguments: []
  options:
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight run:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --distance: {takes_value: true, required: false, choices: touch|close|mid|long}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    --rules: {takes_value: true, required: false, choices: ''}
    --save: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight start:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --distance: {takes_value: true, required: false, choices: touch|close|mid|long}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight status:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight log:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --last: {takes_value: true, required: false, choices: ''}
    --secrets: {takes_value: false, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight undo:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --calls: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight auto:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --calls: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight order:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --rolls: {takes_value: true, required: false, choices: ''}
    --modifiers: {takes_value: true, required: false, choices: ''}
    --uses: {takes_value: true, required: false, choices: ''}
    --target-uses: {takes_value: true, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight contest:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --stats: {takes_value: true, required: false, choices: ''}
    --rolls: {takes_value: true, required: false, choices: ''}
    --modifiers: {takes_value: true, required: false, choices: ''}
    --shake-off: {takes_value: true, required: false, choices: ''}
    --technique: {takes_value: true, required: false, choices: ''}
    --satisfies: {takes_value: true, required: false, choices: ''}
    --resists: {takes_value: true, required: false, choices: ''}
    --aim: {takes_value: true, required: false, choices: ''}
    --uses: {takes_value: true, required: false, choices: ''}
    --check: {takes_value: true, required: false, choices: ''}
    --target-technique: {takes_value: true, required: false, choices: ''}
    --target-satisfies: {takes_value: true, required: false, choices: ''}
    --target-resists: {takes_value: true, required: false, choices: ''}
    --target-aim: {takes_value: true, required: false, choices: ''}
    --target-uses: {takes_value: true, required: false, choices: ''}
    --target-check: {takes_value: true, required: false, choices: ''}
    --predict: {takes_value: true, required: false, choices: power|speed|durability|precision}
    --venture: {takes_value: false, required: false, choices: ''}
    --clash: {takes_value: false, required: false, choices: ''}
    --harmless: {takes_value: false, required: false, choices: ''}
    --counterattack: {takes_value: false, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight feint:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --stats: {takes_value: true, required: false, choices: ''}
    --rolls: {takes_value: true, required: false, choices: ''}
    --modifiers: {takes_value: true, required: false, choices: ''}
    --shake-off: {takes_value: true, required: false, choices: ''}
    --technique: {takes_value: true, required: false, choices: ''}
    --satisfies: {takes_value: true, required: false, choices: ''}
    --resists: {takes_value: true, required: false, choices: ''}
    --aim: {takes_value: true, required: false, choices: ''}
    --uses: {takes_value: true, required: false, choices: ''}
    --check: {takes_value: true, required: false, choices: ''}
    --target-technique: {takes_value: true, required: false, choices: ''}
    --target-satisfies: {takes_value: true, required: false, choices: ''}
    --target-resists: {takes_value: true, required: false, choices: ''}
    --target-aim: {takes_value: true, required: false, choices: ''}
    --target-uses: {takes_value: true, required: false, choices: ''}
    --target-check: {takes_value: true, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight accept:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight clash:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --rolls: {takes_value: true, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight break:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --stat: {takes_value: true, required: false, choices: ''}
    --roll: {takes_value: true, required: false, choices: ''}
    --modifier: {takes_value: true, required: false, choices: ''}
    --shake-off: {takes_value: true, required: false, choices: ''}
    --technique: {takes_value: true, required: false, choices: ''}
    --satisfies: {takes_value: true, required: false, choices: ''}
    --resists: {takes_value: true, required: false, choices: ''}
    --uses: {takes_value: true, required: false, choices: ''}
    --check: {takes_value: true, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight act:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --stat: {takes_value: true, required: false, choices: ''}
    --roll: {takes_value: true, required: false, choices: ''}
    --modifier: {takes_value: true, required: false, choices: ''}
    --shake-off: {takes_value: true, required: false, choices: ''}
    --technique: {takes_value: true, required: false, choices: ''}
    --satisfies: {takes_value: true, required: false, choices: ''}
    --resists: {takes_value: true, required: false, choices: ''}
    --uses: {takes_value: true, required: false, choices: ''}
    --check: {takes_value: true, required: false, choices: ''}
    --venture: {takes_value: false, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight search:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --roll: {takes_value: true, required: false, choices: ''}
    --modifier: {takes_value: true, required: false, choices: ''}
    --shake-off: {takes_value: true, required: false, choices: ''}
    --technique: {takes_value: true, required: false, choices: ''}
    --satisfies: {takes_value: true, required: false, choices: ''}
    --resists: {takes_value: true, required: false, choices: ''}
    --uses: {takes_value: true, required: false, choices: ''}
    --check: {takes_value: true, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight move:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: closer|away}
  options:
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight pass:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight grow:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --stat: {takes_value: true, required: false, choices: power|speed|durability|precision|range|potential}
    --technique: {takes_value: true, required: false, choices: ''}
    --ability: {takes_value: true, required: false, choices: ''}
    --ranks: {takes_value: true, required: false, choices: ''}
    --text: {takes_value: true, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight trait:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --satisfies: {takes_value: true, required: false, choices: ''}
    --resists: {takes_value: true, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight gambit:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --satisfies: {takes_value: true, required: false, choices: ''}
    --resists: {takes_value: true, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight condition:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  - {required: false, many: false, choices: ''}
  options:
    --value: {takes_value: true, required: false, choices: ''}
    --rounds: {takes_value: true, required: false, choices: ''}
    --remove: {takes_value: false, required: false, choices: ''}
    --modifier: {takes_value: true, required: false, choices: ''}
    --injuries: {takes_value: true, required: false, choices: ''}
    --check: {takes_value: true, required: false, choices: power|speed|durability|precision}
    --penalty: {takes_value: true, required: false, choices: ''}
    --loses-action: {takes_value: false, required: false, choices: ''}
    --only: {takes_value: true, required: false, choices: power|speed|durability|precision}
    --story: {takes_value: false, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight hurt:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --aim: {takes_value: true, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight heal:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --light: {takes_value: true, required: false, choices: ''}
    --place: {takes_value: true, required: false, choices: ''}
    --stamina: {takes_value: true, required: false, choices: ''}
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight set:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --momentum: {takes_value: true, required: false, choices: ''}
    --stamina: {takes_value: true, required: false, choices: ''}
    --distance: {takes_value: true, required: false, choices: touch|close|mid|long}
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight concede:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos fight stop:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --note: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos simulate:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    -n: {takes_value: true, required: false, choices: ''}
    --fights: {takes_value: true, required: false, choices: ''}
    --distance: {takes_value: true, required: false, choices: touch|close|mid|long}
    --workers: {takes_value: true, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos tournament:
  arguments: []
  options:
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos tournament new:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: true, choices: ''}
  options:
    --name: {takes_value: true, required: false, choices: ''}
    --healing: {takes_value: false, required: false, choices: ''}
    --no-healing: {takes_value: false, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos tournament status:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos tournament fight:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --distance: {takes_value: true, required: false, choices: touch|close|mid|long}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos tournament record:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: false, many: false, choices: ''}
  options:
    --fight: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos tournament simulate:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: false, many: false, choices: ''}
  options:
    --all: {takes_value: false, required: false, choices: ''}
    --seed: {takes_value: true, required: false, choices: ''}
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos tournament forfeit:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos tournament heal:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: true, many: false, choices: ''}
  options:
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos tournament undo:
  arguments:
  - {required: true, many: false, choices: ''}
  - {required: false, many: false, choices: ''}
  options:
    --format: {takes_value: true, required: false, choices: text|json|markdown|bbcode}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith talos grow:
  arguments:
  - {required: true, many: false, choices: ''}
  options:
    --stat: {takes_value: true, required: false, choices: power|speed|durability|precision|range|potential}
    --technique: {takes_value: true, required: false, choices: ''}
    --ability: {takes_value: true, required: false, choices: ''}
    --ranks: {takes_value: true, required: false, choices: ''}
    --text: {takes_value: true, required: false, choices: ''}
    --from: {takes_value: true, required: false, choices: ''}
    --dry-run: {takes_value: false, required: false, choices: ''}
    --rules: {takes_value: true, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
cardsmith studio:
  arguments:
  - {required: false, many: false, choices: ''}
  options:
    --port: {takes_value: true, required: false, choices: ''}
    --no-browser: {takes_value: false, required: false, choices: ''}
    -h: {takes_value: false, required: false, choices: ''}
    --help: {takes_value: false, required: false, choices: ''}
