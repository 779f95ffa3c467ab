overspent:
  severity: error
  summary: A fighter spends more fate than one stage gives.
  help: >-
    Creation has three stages (stats, life and armor; skills and advantages; weapons and items), and
    what one leaves passes to the next, never back. Traits have a purse of their own, and so do
    advances. The message names the stage and the amount.
unspent-traits:
  severity: warning
  summary: Some of the fate for traits is unspent.
  help: Fate for traits cannot be saved or spent on anything else. Raise a trait.
below-start:
  severity: error
  summary: A stat is below the value that it starts at.
  help: Stats cannot be sold for fate. The start of move depends on age. Leave a stat out to keep it at its start.
over-cap:
  severity: error
  summary: A stat is past its cap at creation.
  help: >-
    'stats' holds the values at creation. Points bought later go under 'advances', where there is no
    cap. For an NPC this is only a warning.
mass-limit:
  severity: error
  summary: A player's fighter is too heavy.
  help: A player's fighter has a mass of 1 to 5. Only an NPC may have more.
harmless-light:
  severity: warning
  summary: Light attacks do no damage.
  help: A light attack does half of medium, rounded down, so medium 1 gives 0. Raise medium to 2.
heavy-armor:
  severity: warning
  summary: Armor stops the standard fighter's heavy attack.
  help: Armor is subtracted from every hit. With this much, only combos and magical weapons hurt, and fights drag.
no-disadvantage:
  severity: error
  summary: A player's fighter has no disadvantage.
  help: Every player's fighter takes at least one. It gives fate for skills and advantages.
missing-price:
  severity: error
  summary: An entry has no price.
  help: >-
    The book prices few disadvantages and advantages, and its lists of skills and items are lost.
    Agree a price with the GM and write it as 'fate', always a positive number. A vow or an addiction
    takes a 'level' instead.
missing-bonus:
  severity: error
  summary: A skill has no dice, or an augmented arm no pool.
  help: "A skill states its bonus as 'dice'. An augmented arm needs 'bonus: offense' or 'bonus: defense'."
unused-value:
  severity: warning
  summary: A price, a bonus or a second 'wielded' in the file is not used.
  help: Where the rules fix a price or a bonus, theirs holds. To change it for your group, use a ruleset.
near-name:
  severity: warning
  summary: An entry's name is close to one in the rules.
  help: As typed it is an entry of your own, with your price and no effect on any roll. In a ruleset it is a new entry, and the other keeps its values. Correct it if you meant the other.
repeated-entry:
  severity: warning
  summary: The same disadvantage, advantage or skill is listed twice.
  help: Both are counted. If they differ, as two vows may, say how in each one's 'text'.
too-many-weapons:
  severity: error
  summary: A fighter carries too many weapons.
  help: "The most is two, and a dual weapon counts as two. 'approved: true' on the extra weapon makes this a warning."
too-many-descriptions:
  severity: error
  summary: A weapon has too many descriptions.
  help: "The most is two. 'approved: true' on the weapon makes this a warning."
weapon-fit:
  severity: error
  summary: A description does not fit its weapon, or the weapon's other description.
  help: "There is no great knife, and no weapon both holy and demonic. 'approved: true', the GM's word, makes this a warning."
early-advance:
  severity: error
  summary: A fighter has advances before its first gain in rank.
  help: By a house ruling nothing is bought at the later prices before rank 49. Record wins first, or buy it at creation.
low-score:
  severity: warning
  summary: The score is below the one that the fighter started with.
  help: Wins only add to a score. Leave 'score' out until the first win.
