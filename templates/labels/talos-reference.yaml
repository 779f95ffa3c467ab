# The rules reference of Law of Talos. In a label that ends in -text, *stars* make words bold, and
# [brackets] hold a house ruling. An empty line starts a paragraph.

house-ruling: A house ruling, where the game's text gives none.
changed: Changed by the ruleset in force, so not the game's own.
credit: Law of Talos is a game by GinkyGotBack.
ranks: Ranks
ranks-text: >-
  A contestant has {points}. A technique costs {cost}; the GM prices abilities. Impulses and goals
  are free.
build-points: {1: "{count} build point", other: "{count} build points"}
# The table of ranks.
rank: Rank
roll: Roll
deals: Deals
blocks: Blocks
rolls: Rolls
rolls-text: >-
  Roll {stats}. Add Momentum, {technique} for a technique, and {satisfied} for satisfying an impulse
  or goal or {resisted} for resisting one; then conditions and injuries. A moderate result has a
  complication, and a critical one something extra.

  A trait stirred when there is no roll waits for the next one.
# It follows the label before, as a paragraph.
search-text: >-
  A *search* is a precision roll that the GM makes in secret. A definite failure finds junk or
  trouble, a moderate one rules a place out, a moderate success gives a hint, and a definite one
  finds it. [A critical result counts as a definite one].
# The results of a roll.
or-less: "{number} or less"
from-to: "{low} to {high}"
or-more: "{number} or more"
critical-failure: critical failure
definite-failure: definite failure
moderate-failure: moderate failure
moderate-success: moderate success
definite-success: definite success
critical-success: critical success
harm-text: >-
  A hit deals the attacker's power figure less the target's durability figure, in light injuries.

  *Light.* Shake any off by taking {shake-off} on a roll [for each]. They go when the fight ends.

  *Heavy.* Every {light} light become one heavy, where the attacker says: lose {heavy-stamina}
  stamina, and take {penalty} when using that place. [The places on our sheets are only
  suggestions].

  *Major.* One blow of {injuries} aimed at a heavy injury makes it major [and costs {major-stamina}
  stamina]. From then on each action, [counter-actions too], costs {action-stamina} stamina.

  Stamina starts at {stamina}. At 0 you are *retired*.
conditions-text: The GM may add others.
unblocked-text: "[Durability blocks none of their injuries]."
growth: Growth
growth-text: >-
  On a venture from {bottom}, trade ranks of potential for good: {technique} for a technique, {stat}
  for a rank in another stat, or what the GM asks for an ability.
turns: Turns and contests
turns-text: >-
  Momentum starts at {start}, and runs from {bottom} to {top}. The highest acts first; a tie rolls
  speed, and a second tie is simultaneous. You may move one range band instead of acting.

  In a *contest* both roll. Whatever happens, the higher roll gains {swing} Momentum and the lower
  loses {swing}.
# The table of how a contest ends.
initiator: Initiator
target-succeeds: Target succeeds
target-fails: Target fails
succeeds: Succeeds
fails: Fails
cancels: They cancel.
lands: The action lands.
retaliates: The target may start one free contest, any time before its next action.
both-fail: Nothing happens.
moves: Momentum's moves
predict-text: >-
  *Predict* (as the target, above 0). Pay {count} and name a stat. If it is used anyway, you win the
  contest without rolling, [and your action succeeds].
feint-text: >-
  *Feint* (below 0, once a turn). After a failed roll, try another action with another stat; a foe
  may choose again, [and the new rolls replace the old]. Success gains {count} Momentum. Failure
  brings the consequences of both.
venture-text: >-
  *Venture* (at {ends}). Go to 0. Unopposed, you succeed. In a contest, ignore your injury
  penalties, and the foe can't predict or feint. Roll higher, and its roll fails, its Momentum goes
  to 0 and you gain {swing}; you still need {success}. Otherwise lose {stamina} stamina.
clash-text: >-
  *Clash* (against a venture, at {ends}). Both go to {top} and roll again and again, [with Momentum
  and without injuries]. The lower roll loses {loss}; on a tie both do. Whoever reaches 0, [or
  both], takes the other's action and loses {stamina} stamina.
clash-break-text: >-
  *Clash break.* Pay {count} and roll another action. Beat the foe's last roll to escape, or else
  lose the clash.
gambit-text: >-
  *Gambit.* Stir a foe's impulse or goal on purpose. It resists, for {resisted} on its next roll, or
  gives in: {satisfied}, then it loses {loss} Momentum [and you gain {gain}]. A wrong guess does
  nothing.
effects: Effects
effects-text: >-
  [An ability's effects apply to an action made with it, or with one of its techniques]. Its own
  *range* and *ranks* replace yours. It *inflicts* its condition if the action lands. On a success it
  *heals* light injuries, {light} buying off a heavy one, or *moves* you. Its *strain* gives you light
  injuries after each use.
tournament: The tournament
# {healing} is the label after this one, or empty if a ruleset heals nobody.
tournament-text: >-
  Pairs are drawn afresh each round, [and an odd one out has a bye]. Each contestant starts with
  {boilers} and {gas-tanks}, and a loser hands over all it holds. Leaving the city is a forfeit.
  {healing} The last one standing gets the wish.

  Steam machines use only the parts that you hold. A squad or a familiar never harms a foe, and
  nobody is killed unless their creator allows it. In forum posts, write each action under these rules in *bold*.
healing-text: "[Everyone is healed between rounds]."
boilers: {1: "{count} boiler", other: "{count} boilers"}
gas-tanks: {1: "{count} gas tank", other: "{count} gas tanks"}
# A bookmark in the PDF.
title: Law of Talos reference
