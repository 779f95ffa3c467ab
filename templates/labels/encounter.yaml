# Turbo's pack for an encounter. The GM's page also uses the words of the summary.

kind: Encounter
gm-page: GM's page
scene: The scene
# Over numbered lines, on which to write names.
turn-order: Turn order
party: Party
foes: Foes
# After "Foes", in brackets.
worth: "score {count} in all"
# Several foes of one kind.
several: "{name} × {count}"
# For a fighter who does not start fresh. {amounts} is one or both of the next two.
starts: "starts with {amounts}"
life: "{count} life"
spirit: "{count} spirit"
# On a card, after the life that a foe starts with.
of: "of {count}"
# Before a line for the name of whoever earns a foe's score.
felled-by: Felled by
footer: >-
  The figures are maximums, and pools with the wielded weapon. A box that is struck through is lost
  already. Init. is for the initiative roll.
