# What commit 87a69a8 gave, by tools/record_release.py. Do not edit.
bundled:
  baron-grimm:
    kind: npc
    name: Baron Grimm
    skills: []
    traits: [cruelty, intimidation]
  bloody-claw:
    kind: style
    name: Bloody Claw
    offense:
      erased: [5a, 5d, 5g]
      taunt: [1c, 2a]
      recycle: [2d]
      attacks: [1a, 1b, 2b, 2c, 3a, 3b, 3d, 3e, 4a, 4c, 4e, 4f, 5b, 5e]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2d]
        2a: [3a]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3e]
        3a: [4a, 4b]
        3b: [4c]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b, 5c]
        4c: [5c]
        4d: [5e]
        4e: [5e, 5f]
        4f: [5f]
        5b: []
        5c: []
        5e: []
        5f: []
    defense:
      erased: [5a, 5c, 5e, 5g]
      taunt: [1a]
      recycle: []
      links:
        1a: [2a, 2b]
        1b: [2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4d]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b]
        4c: [5d]
        4d: [5d]
        4e: [5f]
        4f: [5f]
        5b: []
        5d: []
        5f: []
  burning-mosquito:
    kind: style
    name: Burning Mosquito
    offense:
      erased: [5a, 5d, 5g]
      taunt: [1c]
      recycle: [2b, 3d, 4d]
      attacks: [1a, 1b, 2a, 2c, 2d, 3a, 3b, 3c, 3e, 4a, 4b, 4c, 4e, 4f, 5b, 5c, 5e, 5f]
      links:
        1a: [2a]
        1b: [2b, 2c]
        1c: [2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b, 5c]
        4c: [5c]
        4d: [5e]
        4e: [5e, 5f]
        4f: [5f]
        5b: []
        5c: []
        5e: []
        5f: []
    defense:
      erased: [5a, 5c, 5e, 5g]
      taunt: [1b, 3b]
      recycle: []
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b]
        4c: [5d]
        4d: [5d]
        4e: [5f]
        4f: [5f]
        5b: []
        5d: []
        5f: []
  cruel-dragon:
    kind: style
    name: Cruel Dragon
    offense:
      erased: [5a, 5d, 5g]
      taunt: [1b, 3d, 4f]
      recycle: []
      attacks: [1a, 1c, 2a, 2b, 2c, 2d, 3a, 3b, 3c, 3e, 4a, 4b, 4c, 4d, 4e, 5b, 5c, 5e, 5f]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a]
        2b: [3b, 3c]
        2c: [3d]
        2d: [3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b, 5c]
        4c: [5c]
        4d: [5e]
        4e: [5e, 5f]
        4f: [5f]
        5b: []
        5c: []
        5e: []
        5f: []
    defense:
      erased: [5a, 5c, 5e, 5g]
      taunt: [2a, 2c, 2d, 4e]
      recycle: []
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c]
        2d: [3d, 3e]
        3a: [4a]
        3b: [4b]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b]
        4c: [5d]
        4d: [5d]
        4e: [5f]
        4f: [5f]
        5b: []
        5d: []
        5f: []
  dock-thug:
    kind: npc
    name: Dock Thug
    skills: []
    traits: [intimidation]
  ferrous:
    kind: contestant
    name: Brother Ferrous
    abilities: [Cold Bronze, Toll]
    techniques: [Vespers]
    impulses: [Merciful, Punctual]
    goals: [Recast the great bell]
  frozen-fang:
    kind: style
    name: Frozen Fang
    offense:
      erased: [5a, 5c, 5e, 5g]
      taunt: [1c]
      recycle: []
      attacks: [1a, 1b, 2a, 2b, 2c, 2d, 3a, 3b, 3c, 3d, 3e, 4a, 4b, 4c, 4d, 4e, 4f, 5d, 5f]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3e]
        3a: [4a, 4b]
        3b: [4c]
        3c: [4c]
        3d: [4d, 4e]
        3e: [4f]
        4a: [5b]
        4b: [5b]
        4c: [5d]
        4d: [5d]
        4e: [5f]
        4f: [5f]
        5b: []
        5d: []
        5f: []
    defense:
      erased: [5a, 5c, 5e, 5g]
      taunt: [1b]
      recycle: []
      links:
        1a: [2a, 2b]
        1b: [2b]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4c]
        3c: [4c, 4d]
        3d: [4d]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b]
        4c: [5d]
        4d: [5d]
        4e: [5f]
        4f: [5f]
        5b: []
        5d: []
        5f: []
  imre:
    kind: contestant
    name: Imre Halloran
    abilities: [Burning Glass]
    techniques: [Pinhole]
    impulses: [Watchful]
    goals: [Face the survivor]
  juniper:
    kind: contestant
    name: Juniper Ash
    abilities: [Iron Ivy]
    techniques: [Trellis]
    impulses: [Patient]
    goals: [Guard the glasshouse]
  kaede:
    kind: fighter
    name: Kaede
    skills: [Parkour]
    traits: [confidence, perception]
  kazimir:
    kind: contestant
    name: Kazimir Dvořák
    abilities: [Anchor and Chain]
    techniques: [Dredge]
    impulses: [Stubborn]
    goals: [Pay off the barge]
  odile:
    kind: contestant
    name: Odile Varga
    abilities: [Heat Sense, Piston Arm]
    techniques: [Keel Breaker, Recoil Step]
    impulses: [Hot-headed, Protective]
    goals: [Name the arsonist]
  pip:
    kind: fighter
    name: Pip Okonkwo
    skills: [Arcade games, Skateboarding]
    traits: [annoyance, confidence]
  ryuketsu:
    kind: style
    name: Ryuketsu
    offense:
      erased: [5a, 5d, 5g]
      taunt: [1a]
      recycle: [3d, 4a]
      attacks: [1b, 1c, 2a, 2b, 2c, 2d, 3a, 3b, 3c, 3e, 4b, 4c, 4e, 4f, 5b, 5c, 5e, 5f]
      links:
        1a: [2a]
        1b: [2b, 2c]
        1c: [2d]
        2a: [3a, 3b]
        2b: [3b]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b, 5c]
        4c: [5c]
        4d: [5e]
        4e: [5e, 5f]
        4f: [5f]
        5b: []
        5c: []
        5e: []
        5f: []
    defense:
      erased: [5a, 5c, 5e, 5g]
      taunt: [1a, 1c]
      recycle: []
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b]
        2c: [3c]
        2d: [3d, 3e]
        3a: [4a]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b]
        4c: [5d]
        4d: [5d]
        4e: [5f]
        4f: [5f]
        5b: []
        5d: []
        5f: []
  sable:
    kind: contestant
    name: Madame Sable
    abilities: [Living Smoke]
    techniques: [False Exit, Knife Act]
    impulses: [Secretive, Vain]
    goals: [Reopen the cabinet]
  sigrun:
    kind: fighter
    name: Sigrún Hallsdóttir
    skills: [Mountaineering]
    traits: [intellect, intimidation, mercy]
  tamsin:
    kind: contestant
    name: Tamsin Quill
    abilities: [Spring Heels]
    techniques: [Chimney Drop, Wall Rebound]
    impulses: [Show-off]
    goals: [Find the lost letter]
  vesper:
    kind: fighter
    name: Vesper
    skills: [Stealth]
    traits: [apathy, cruelty, perception]
  wren:
    kind: contestant
    name: Wren Okafor
    abilities: [Brass Swarm]
    techniques: [Loose Screws]
    impulses: [Curious]
    goals: [Outdo her master]
themes: [arcade, mono, steampunk]
fonts: [russo-one, cinzel, press-start-2p, fira-sans-condensed, fira-sans-condensed-bold]
hooks:
  action: {sources: ., strict: 'false', max-win-rate: '', pdf: ''}
  pre-commit: [cardsmith-validate]
codes: [ability-cost, bad-font, bad-growth, bad-link, bad-measure, bad-picture, bad-value, below-start,
  damaged-file, dead-end, duplicate-key, early-advance, empty-file, encoding, erase-order, foreign-file,
  harmless-light, heavy-armor, limit, lost-text, low-contrast, low-score, many-documents, mass-limit,
  missing-bonus, missing-character, missing-file, missing-key, missing-price, near-name, newer-format,
  no-ability, no-disadvantage, no-potential, not-text, nothing-found, over-cap, over-erased, overspent,
  points-overspent, points-unspent, project-name, repeated-entry, repeated-name, rules-conflict, rules-cycle,
  syntax, tag, technique-ability, text-too-long, theme-cycle, tier-cost, too-many-descriptions, too-many-weapons,
  track-shape, unknown-icon, unknown-key, unknown-kind, unknown-word, unreachable, unreadable, unspent-traits,
  unused-value, weapon-fit, wrong-kind, wrong-track]
