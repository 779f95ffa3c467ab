# A contestant's sheet and the Momentum card. In a label that ends in -text, *stars* make words bold.

contestant: Contestant
in-a-fight: In a fight
footer: >-
  A roll of {success} or more succeeds. Add Momentum, and {technique} for a technique. An impulse or
  goal gives {satisfied} if satisfied and {resisted} if resisted.
wish: Wish
build-points: Build points
spent: "{spent} of {count}"
# Whether its creator lets it be killed, and the two answers.
may-die: May die
permitted: "Yes"
forbidden: "No"
boilers: Boilers
gas-tanks: Gas tanks
# Beneath the gauges.
to-trade: "{count} to trade"
none-to-trade: none to trade
deals: "deals {injuries}"
blocks: "blocks {injuries}"
# Headings.
harm: Harm
abilities: Abilities
techniques: Techniques
conditions: Conditions
impulses: Impulses
goals: Goals
about: About
companions: Squad or familiar
machines: Steam machines
traded: "Traded {count} potential for {growth}."
# After an ability's own text.
effects: "Effects: {effects}."
# In place of the impulses and the goals, with --public.
kept-secret: "Kept secret: opponents must guess them."
# Columns.
cost: Cost
ability: Ability
value: Value
what-it-does: What it does
what-stirs-it: What stirs it
how-they-help: How they help
# In brackets, after its name.
familiar: familiar
# Beneath the dial. Small cards have the brief texts.
above-zero: Above 0
below-zero: Below 0
at: "At {momentum}"
predict-text: "*Predict.* Pay {count} to name your attacker's stat. If right, you win."
feint-text: "*Feint.* Once a turn, follow a failed roll with another stat."
venture-text: >-
  *Venture.* Go to 0, and stake {count} stamina on the higher roll. Or meet a venture with a *clash*.
grow-text: "*Grow.* On a venture, you may trade potential."
brief-predict-text: "*Predict* a foe's stat, for {count} Momentum."
brief-feint-text: "*Feint* after a failed roll, once a turn."
brief-venture-text: "*Venture*, or meet one with a *clash*."
brief-grow-text: "*Grow* on a venture, trading potential."
# Names of fields in a fillable sheet, which show as tooltips.
stat-note: "{stat} note {number}"
light-injury: "Light injury {number}"
# Bookmarks in the PDF.
momentum-card: Momentum card
blank-sheet: Blank contestant's sheet
