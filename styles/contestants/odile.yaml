kind: contestant
name: Odile Varga
description: A shipyard riveter who swings first and sweeps up afterwards.
wish: That the yard had never burned.
stats: {power: A, speed: D, durability: C, precision: C, range: D, potential: D}
abilities:
  - name: Piston Arm
    cost: 2
    text: A steam ram strapped from shoulder to fist.
    ranks: {speed: A}
    moves: 1
    strain: 1
  - name: Heat Sense
    cost: 1
    text: She feels anything warm through a wall.
    ranks: {precision: B}
techniques:
  - {name: Keel Breaker, ability: Piston Arm, text: "Full pressure, straight down."}
  - {name: Recoil Step, ability: Piston Arm, text: She punches the ground and rides the kick.}
impulses:
  - {name: Hot-headed, text: An insult gets an answer at once.}
  - {name: Protective, text: Nobody smaller gets hurt while she is there.}
goals:
  - {name: Name the arsonist, text: Somebody in the city knows who lit the fire.}
squad:
  - {name: Old Matthias, text: He heats the rivets and holds her coat.}
  - {name: Bea, text: The yard's lookout whistles when trouble comes.}
