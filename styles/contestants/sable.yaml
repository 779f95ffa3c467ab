kind: contestant
name: Madame Sable
description: A stage conjuror whose smoke stopped being a trick some years ago.
wish: To bring back the volunteer she made vanish.
stats: {power: B, speed: B, durability: E, precision: C, range: C, potential: D}
abilities:
  - name: Living Smoke
    cost: 3
    text: She shapes smoke and soot into things with edges.
    ranks: {durability: B, precision: A}
    inflicts: {condition: blinded, rounds: 1}
techniques:
  - {name: False Exit, ability: Living Smoke, text: A double of soot takes the blow.}
  - {name: Knife Act, ability: Living Smoke, text: Six black blades thrown blindfold.}
impulses:
  - {name: Vain, text: She cannot leave a stage without applause.}
  - {name: Secretive, text: She never explains a trick.}
goals:
  - {name: Reopen the cabinet, text: Its maker is said to live under the opera house.}
familiar: {name: Encore, text: A grey rabbit that is never in the hat.}
