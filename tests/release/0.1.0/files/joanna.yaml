# Every key of a contestant but growth, which `talos grow` writes.
kind: contestant
name: Joanna
player: Lee
description: A riveter from the shipyards.
wish: To find her brother.
stats: {power: B, speed: C, durability: D, precision: B, range: D, potential: B}
abilities: [{name: Rivet Storm, cost: 2, text: Hurls hot rivets.}]
techniques: [{name: Pin Down, ability: Rivet Storm, text: Through the coat.}]
impulses: [Protective]
goals: [{name: Find her brother, text: He entered last year.}]
