points-overspent:
  severity: error
  summary: A contestant costs more build points than there are.
  help: >-
    Stats, abilities and techniques all come from the same build points, 10 by default. The message
    lists every price. Lower a stat (rank E gives a point back), or drop an ability or a technique.
points-unspent:
  severity: warning
  summary: A contestant has build points left over.
  help: Build points cannot be spent once play begins, so any left over are lost.
ability-cost:
  severity: warning
  summary: An ability has an unusual price.
  help: The GM sets an ability's cost, and it is normally 1 to 3 build points.
no-ability:
  severity: warning
  summary: A contestant has no ability.
  help: This is legal, but most contestants need one, and techniques cannot be had without.
technique-ability:
  severity: error
  summary: A technique builds on an ability that the contestant does not have.
  help: >-
    A technique is a practised use of an ability. Correct the name after 'ability:', or add the
    ability. A technique bought at creation cannot build on an ability gained by growth.
loose-technique:
  severity: warning
  summary: A technique does not say which of several abilities it builds on.
  help: >-
    An action made with a technique has the effects of the technique's ability. This one gives its
    bonus and nothing else, until 'ability:' names one.
unknown-condition:
  severity: error
  summary: An ability inflicts a condition that the rules do not have.
  help: >-
    The default rules have blinded, magnetized and burning. Correct the name, add the condition to
    your ruleset, or say what it does in the ability itself, as in
    'inflicts: {condition: dazed, effect: {modifier: -2}}'.
repeated-name:
  severity: error
  summary: Two of a contestant's abilities, techniques or traits have one name.
  help: The GM calls on them by name, so each needs its own. Impulses and goals count as one list.
bad-growth:
  severity: error
  summary: An entry under 'growth' is not a legal gain.
  help: >-
    Each entry names one gain, which is a rank in a stat that is below A and is not potential, a new
    technique or a new ability. 'cardsmith talos grow' writes entries for you.
no-potential:
  severity: error
  summary: Growth takes more ranks of potential than the contestant has.
  help: >-
    Potential can be traded down to E and no further, so D has one rank to give and A has four.
    Under 'stats', keep the rank that was bought at creation; cardsmith works out today's.
damaged-file:
  severity: error
  summary: The file of a fight or a tournament is cut short, or does not add up.
  help: >-
    cardsmith replays these files from the start, and this one reached something that could not have
    happened. Put back what was changed by hand, or restore a copy. Deleting the call or entry named
    in the message, and all those after it, also gives a sound file.
named-again:
  severity: warning
  summary: A contestant is named more than once for a tournament.
  help: >-
    Each contestant enters once. For a twin, copy its file under another name.
