kind: contestant
name: Tamsin Quill
description: A rooftop courier who has never been late, or asked what was in the parcel.
wish: To read the one letter she failed to deliver.
stats: {power: C, speed: A, durability: C, precision: D, range: D, potential: C}
abilities:
  - name: Spring Heels
    cost: 2
    text: Clockwork boots that store every step and spend them in one.
    ranks: {power: B}
    moves: 2
techniques:
  - {name: Chimney Drop, ability: Spring Heels, text: Both heels from three storeys up.}
  - {name: Wall Rebound, ability: Spring Heels, text: "Out of reach, off the bricks and back again."}
impulses:
  - {name: Show-off, text: The long way round is better if people are watching.}
goals:
  - {name: Find the lost letter, text: It was addressed to someone in the city.}
