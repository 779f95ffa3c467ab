made_by: [talos tournament new both-gone.yaml odile wren imre tamsin sable ferrous kazimir --name Absences --seed 24, talos tournament forfeit both-gone.yaml madame, talos tournament forfeit both-gone.yaml wren, talos tournament record both-gone.yaml kazimir]
asked: talos tournament status both-gone.yaml
printed: |
  == Absences ==
  Round 1
    Wren Okafor beat Madame Sable (forfeit)
    Kazimir Dvořák beat Brother Ferrous
    Tamsin Quill against Imre Halloran
    Odile Varga has a bye

  Still standing:
    Wren Okafor: 2 boilers, 2 gas tanks; has left the city, and forfeits at the next pairing
    Kazimir Dvořák: 2 boilers, 2 gas tanks
    Odile Varga: 1 boiler, 1 gas tank
    Imre Halloran: 1 boiler, 1 gas tank
    Tamsin Quill: 1 boiler, 1 gas tank
json:
  name: Absences
  seed: 24
  healing: true
  champion: null
  rounds:
  - number: 1
    matches:
    - {first: Madame Sable, second: Wren Okafor, winner: Wren Okafor, how: forfeit}
    - {first: Brother Ferrous, second: Kazimir Dvořák, winner: Kazimir Dvořák, how: recorded}
    - {first: Tamsin Quill, second: Imre Halloran, winner: null, how: null}
    bye: Odile Varga
  standings:
  - {name: Odile Varga, boilers: 1, gas_tanks: 1, wins: 0, byes: 1, out_in_round: null, left_city: false, wounds: null}
  - {name: Wren Okafor, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: true, wounds: null}
  - {name: Imre Halloran, boilers: 1, gas_tanks: 1, wins: 0, byes: 0, out_in_round: null, left_city: false, wounds: null}
  - {name: Tamsin Quill, boilers: 1, gas_tanks: 1, wins: 0, byes: 0, out_in_round: null, left_city: false, wounds: null}
  - {name: Madame Sable, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: true, wounds: null}
  - {name: Brother Ferrous, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
  - {name: Kazimir Dvořák, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
went_on:
- call: talos tournament record both-gone.yaml tamsin
  json:
    name: Absences
    seed: 24
    healing: true
    champion: null
    rounds:
    - number: 1
      matches:
      - {first: Madame Sable, second: Wren Okafor, winner: Wren Okafor, how: forfeit}
      - {first: Brother Ferrous, second: Kazimir Dvořák, winner: Kazimir Dvořák, how: recorded}
      - {first: Tamsin Quill, second: Imre Halloran, winner: Tamsin Quill, how: recorded}
      bye: Odile Varga
    - number: 2
      matches:
      - {first: Kazimir Dvořák, second: Odile Varga, winner: null, how: null}
      - {first: Tamsin Quill, second: Wren Okafor, winner: Tamsin Quill, how: forfeit}
      bye: null
    standings:
    - {name: Odile Varga, boilers: 1, gas_tanks: 1, wins: 0, byes: 1, out_in_round: null, left_city: false, wounds: null}
    - {name: Wren Okafor, boilers: 0, gas_tanks: 0, wins: 1, byes: 0, out_in_round: 2, left_city: true, wounds: null}
    - {name: Imre Halloran, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
    - {name: Tamsin Quill, boilers: 4, gas_tanks: 4, wins: 2, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Madame Sable, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: true, wounds: null}
    - {name: Brother Ferrous, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
    - {name: Kazimir Dvořák, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
