made_by: [talos tournament new both-gone-earlier.yaml odile wren imre tamsin sable ferrous kazimir juniper --name Absences --seed 25, talos tournament forfeit both-gone-earlier.yaml odile, talos tournament forfeit both-gone-earlier.yaml tamsin, talos tournament record both-gone-earlier.yaml madame, talos tournament record both-gone-earlier.yaml imre, talos tournament record both-gone-earlier.yaml kazimir]
asked: talos tournament status both-gone-earlier.yaml
printed: |
  == Absences ==
  Round 1
    Tamsin Quill beat Odile Varga (forfeit)
    Madame Sable beat Wren Okafor
    Imre Halloran beat Brother Ferrous
    Kazimir Dvořák beat Juniper Ash
  Round 2
    Imre Halloran against Kazimir Dvořák
    Madame Sable beat Tamsin Quill (forfeit)

  Still standing:
    Madame Sable: 4 boilers, 4 gas tanks
    Imre Halloran: 2 boilers, 2 gas tanks
    Kazimir Dvořák: 2 boilers, 2 gas tanks
json:
  name: Absences
  seed: 25
  healing: true
  champion: null
  rounds:
  - number: 1
    matches:
    - {first: Odile Varga, second: Tamsin Quill, winner: Tamsin Quill, how: forfeit}
    - {first: Wren Okafor, second: Madame Sable, winner: Madame Sable, how: recorded}
    - {first: Imre Halloran, second: Brother Ferrous, winner: Imre Halloran, how: recorded}
    - {first: Kazimir Dvořák, second: Juniper Ash, winner: Kazimir Dvořák, how: recorded}
    bye: null
  - number: 2
    matches:
    - {first: Imre Halloran, second: Kazimir Dvořák, winner: null, how: null}
    - {first: Tamsin Quill, second: Madame Sable, winner: Madame Sable, how: forfeit}
    bye: null
  standings:
  - {name: Odile Varga, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: true, wounds: null}
  - {name: Wren Okafor, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
  - {name: Imre Halloran, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
  - {name: Tamsin Quill, boilers: 0, gas_tanks: 0, wins: 1, byes: 0, out_in_round: 2, left_city: true, wounds: null}
  - {name: Madame Sable, boilers: 4, gas_tanks: 4, wins: 2, byes: 0, out_in_round: null, left_city: false, wounds: null}
  - {name: Brother Ferrous, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
  - {name: Kazimir Dvořák, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
  - {name: Juniper Ash, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
went_on:
- call: talos tournament record both-gone-earlier.yaml imre
  json:
    name: Absences
    seed: 25
    healing: true
    champion: null
    rounds:
    - number: 1
      matches:
      - {first: Odile Varga, second: Tamsin Quill, winner: Tamsin Quill, how: forfeit}
      - {first: Wren Okafor, second: Madame Sable, winner: Madame Sable, how: recorded}
      - {first: Imre Halloran, second: Brother Ferrous, winner: Imre Halloran, how: recorded}
      - {first: Kazimir Dvořák, second: Juniper Ash, winner: Kazimir Dvořák, how: recorded}
      bye: null
    - number: 2
      matches:
      - {first: Imre Halloran, second: Kazimir Dvořák, winner: Imre Halloran, how: recorded}
      - {first: Tamsin Quill, second: Madame Sable, winner: Madame Sable, how: forfeit}
      bye: null
    - number: 3
      matches:
      - {first: Madame Sable, second: Imre Halloran, winner: null, how: null}
      bye: null
    standings:
    - {name: Odile Varga, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: true, wounds: null}
    - {name: Wren Okafor, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
    - {name: Imre Halloran, boilers: 4, gas_tanks: 4, wins: 2, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Tamsin Quill, boilers: 0, gas_tanks: 0, wins: 1, byes: 0, out_in_round: 2, left_city: true, wounds: null}
    - {name: Madame Sable, boilers: 4, gas_tanks: 4, wins: 2, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Brother Ferrous, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
    - {name: Kazimir Dvořák, boilers: 0, gas_tanks: 0, wins: 1, byes: 0, out_in_round: 2, left_city: false, wounds: null}
    - {name: Juniper Ash, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
