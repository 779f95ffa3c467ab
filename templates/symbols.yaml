# The book's sixteen symbols, and what no ruleset changes about them. A ruleset gives the rest:
# track and tier under `tiers`; damage, cost and what stops it under `play`.
# cardsmith/turbo/model/symbols.py explains the keys.
light: {row: 1}
medium: {row: 2, short: [Med.]}
heavy: {row: 3, book-tier: 3}
unblockable: {row: 4, short: [Unblock., Unblk.], narrow: unblock.}
energy: {row: 6, spirited: true}
grab: {row: 5, break-guard: true}
recycle: {row: 14, recycles: true, short: [Recyc.]}
taunt: {row: 16, taunts: true}
regain: {row: 15, regains: true}
# A defense is never cut down to the name of the attack that it stops.
light-block: {row: 7, block: true, short: [Lt. block, Lt. blk], narrow: light blk}
medium-block: {row: 8, block: true, short: [Med. block, Med. blk, Md. blk], narrow: med. blk}
heavy-block: {row: 9, block: true, short: [Hv. block, Hv. blk], narrow: heavy blk}
energy-defense: {row: 12, spirited: true, short: [Energy def., En. def.], narrow: energy def}
dodge: {row: 11, evades: true}
reversal: {row: 10, reverses: true, short: [Revers.]}
counter: {row: 13, counters: true, short: [Cntr.]}
