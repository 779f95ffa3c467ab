kind: contestant
name: Imre Halloran
description: A lighthouse keeper who brought the lens with him.
wish: One clear night on the date of the wreck.
may_die: true
stats: {power: B, speed: D, durability: D, precision: A, range: B, potential: D}
abilities:
  - name: Burning Glass
    cost: 2
    text: He gathers any light into a beam that can blind, or burn.
    inflicts: {condition: burning, value: 3, rounds: 3}
techniques:
  - {name: Pinhole, ability: Burning Glass, text: The whole beam on a spot the size of a coin.}
impulses:
  - {name: Watchful, text: He will not turn his back on open ground.}
goals:
  - {name: Face the survivor, text: One passenger lived and has entered the tournament.}
