# Turbo's rules reference. In a label that ends in -text, *stars* make words bold, and [brackets]
# hold a house ruling. An empty line starts a paragraph.

house-ruling: A house ruling, where the book gives none.
changed: Changed by the ruleset in force, so not the book's.
credit: Turbo is a game by Anti-grav.
turn: Turn order
turn-text: >-
  Roll pools of {die}: each *{faces}* is a success. Everyone rolls move, and the most successes
  goes first; [ties roll again]. On your turn, do one of these:

  *Attack.* Play an exchange, as below.

  *Recharge.* Roll energy. Gain {spirit} spirit a success.

  *Recover.* Roll regain. [Gain {life} life a success].

  *Run.* Both roll move. [You need more successes] to escape; otherwise take damage equal to your
  foe's move.

  A *ring-out* is a move test against a number that the GM sets. At 0 life you are out. After
  [{rounds}], more life wins.
rounds: {1: "{count} round", other: "{count} rounds"}
exchange: An exchange
# {times} is empty, unless a ruleset multiplies mass.
exchange-text: >-
  *1. Roll,* [in the open]. Attacker: offense + weapon + (your mass − the defender's){times}.
  Defender: defense + weapon. The GM may add or take dice.

  *2. Mark* in secret, [on a clean card]: one box a success, from tier 1 down the links, never the
  same box twice. [At a dead end, the rest are lost]. After a *recycle,* [follow a link or take a
  free box of tier 1].

  *3. Reveal.* First box meets first box, second meets second, until both markings run out. Each
  meeting is a beat.
beat: Each beat
beat-text: >-
  [The order]: spirit, counter, the hit, knock-out, then regain and taunts, the attacker's first.
  Nothing stops those two.

  *Spirit.* Energy and energy defense cost {count}, whatever they meet. Unpaid, the box is blank.
  *Armor* comes off each hit.
combos: Combos
combos-text: >-
  Loop 2 or more attacks in a row, up to your *chain limit.* Your *combo limit* is how many loops
  you may draw [in one marking].

  A combo lands whole on its last beat, [as one hit against armor]. Only the defense on that beat
  can stop it, and only if it stops every part. A counter fires on any of its beats, whatever it
  holds.
# The picture of a combo.
attacker: Attacker
defender: Defender
stopped: stopped
lands: lands
too-early: too early
both-stopped: both stopped
both-land: both land
counters: Counters
counters-text: >-
  A counter cancels the attack or combo, and voids the rest of both markings. The roles swap, and
  [both mark again in secret].

  The *new attacker* has its successes less the boxes up to and with its counter. The
  *new defender* has its successes less the beat on which its attack would have landed.

  *Combo breaker.* The new defender's boxes start late: a beat for each that the broken combo had
  still to run.
stops: What stops what
stops-text: >-
  Damage rounds down. A *reversal* deals the stopped damage to the attacker, less armor. A *grab*
  that lands makes all later blocks fail, until a counter.
taunts: Taunts
taunts-text: >-
  Pick a trait [above 0], and both roll it. [You need more successes]; against 0 it always works. It
  changes your next [offense or defense] roll, or your foe's next against you. [Different traits add
  up; one does not stack].
weapons: Weapon effects
weapon-text: "*{name}:* {effect}."
teams: Teams
teams-text: >-
  Split your successes into markings that share no box, one a foe; each foe rolls its own defense.
  Each engaged ally gives {dice}, [on either roll. The heaviest foe's mass counts, and the combo
  limit covers the turn].
# One of these two follows that, as the ruleset says.
engaged-same-opponent-text: "[An ally is engaged if it stands and its last attack was on your foe]."
engaged-standing-text: "[Every ally who stands is engaged]."
# The page of own symbols.
what-they-do: What they do
track: Track
tier: Tier
own-footer: A symbol is free from its tier down. In all else, it is the one that it is like.
