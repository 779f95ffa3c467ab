made_by: [talos tournament new wounds.yaml odile wren imre tamsin sable ferrous kazimir --name Wounds --seed 21 --no-healing, talos tournament record wounds.yaml --fight conceded.yaml, talos tournament forfeit wounds.yaml madame, talos tournament simulate wounds.yaml odile]
asked: talos tournament status wounds.yaml
printed: |
  == Wounds ==
  Round 1
    Wren Okafor beat Imre Halloran
    Brother Ferrous beat Madame Sable (forfeit)
    Odile Varga beat Tamsin Quill (simulated)
    Kazimir Dvořák has a bye
  Round 2
    Odile Varga against Kazimir Dvořák
    Brother Ferrous against Wren Okafor

  Still standing:
    Odile Varga: 2 boilers, 2 gas tanks
    Wren Okafor: 2 boilers, 2 gas tanks; gained the technique Uppercut; stamina 6, major injury (head), heavy injury (torso)
    Brother Ferrous: 2 boilers, 2 gas tanks
    Kazimir Dvořák: 1 boiler, 1 gas tank
json:
  name: Wounds
  seed: 21
  healing: false
  champion: null
  rounds:
  - number: 1
    matches:
    - {first: Wren Okafor, second: Imre Halloran, winner: Wren Okafor, how: recorded}
    - {first: Madame Sable, second: Brother Ferrous, winner: Brother Ferrous, how: forfeit}
    - {first: Odile Varga, second: Tamsin Quill, winner: Odile Varga, how: simulated}
    bye: Kazimir Dvořák
  - number: 2
    matches:
    - {first: Odile Varga, second: Kazimir Dvořák, winner: null, how: null}
    - {first: Brother Ferrous, second: Wren Okafor, winner: null, how: null}
    bye: null
  standings:
  - {name: Odile Varga, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
  - name: Wren Okafor
    boilers: 2
    gas_tanks: 2
    wins: 1
    byes: 0
    out_in_round: null
    left_city: false
    wounds:
      stamina: 6
      injuries:
      - {place: head, major: true}
      - {place: torso, major: false}
  - {name: Imre Halloran, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
  - {name: Tamsin Quill, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
  - {name: Madame Sable, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: true, wounds: null}
  - {name: Brother Ferrous, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
  - {name: Kazimir Dvořák, boilers: 1, gas_tanks: 1, wins: 0, byes: 1, out_in_round: null, left_city: false, wounds: null}
went_on:
- call: talos tournament heal wounds.yaml wren
  json:
    name: Wounds
    seed: 21
    healing: false
    champion: null
    rounds:
    - number: 1
      matches:
      - {first: Wren Okafor, second: Imre Halloran, winner: Wren Okafor, how: recorded}
      - {first: Madame Sable, second: Brother Ferrous, winner: Brother Ferrous, how: forfeit}
      - {first: Odile Varga, second: Tamsin Quill, winner: Odile Varga, how: simulated}
      bye: Kazimir Dvořák
    - number: 2
      matches:
      - {first: Odile Varga, second: Kazimir Dvořák, winner: null, how: null}
      - {first: Brother Ferrous, second: Wren Okafor, winner: null, how: null}
      bye: null
    standings:
    - {name: Odile Varga, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Wren Okafor, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Imre Halloran, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
    - {name: Tamsin Quill, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
    - {name: Madame Sable, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: true, wounds: null}
    - {name: Brother Ferrous, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Kazimir Dvořák, boilers: 1, gas_tanks: 1, wins: 0, byes: 1, out_in_round: null, left_city: false, wounds: null}
- call: talos tournament record wounds.yaml odile
  json:
    name: Wounds
    seed: 21
    healing: false
    champion: null
    rounds:
    - number: 1
      matches:
      - {first: Wren Okafor, second: Imre Halloran, winner: Wren Okafor, how: recorded}
      - {first: Madame Sable, second: Brother Ferrous, winner: Brother Ferrous, how: forfeit}
      - {first: Odile Varga, second: Tamsin Quill, winner: Odile Varga, how: simulated}
      bye: Kazimir Dvořák
    - number: 2
      matches:
      - {first: Odile Varga, second: Kazimir Dvořák, winner: Odile Varga, how: recorded}
      - {first: Brother Ferrous, second: Wren Okafor, winner: null, how: null}
      bye: null
    standings:
    - {name: Odile Varga, boilers: 3, gas_tanks: 3, wins: 2, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Wren Okafor, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Imre Halloran, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
    - {name: Tamsin Quill, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
    - {name: Madame Sable, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: true, wounds: null}
    - {name: Brother Ferrous, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Kazimir Dvořák, boilers: 0, gas_tanks: 0, wins: 0, byes: 1, out_in_round: 2, left_city: false, wounds: null}
- call: talos tournament record wounds.yaml brother
  json:
    name: Wounds
    seed: 21
    healing: false
    champion: null
    rounds:
    - number: 1
      matches:
      - {first: Wren Okafor, second: Imre Halloran, winner: Wren Okafor, how: recorded}
      - {first: Madame Sable, second: Brother Ferrous, winner: Brother Ferrous, how: forfeit}
      - {first: Odile Varga, second: Tamsin Quill, winner: Odile Varga, how: simulated}
      bye: Kazimir Dvořák
    - number: 2
      matches:
      - {first: Odile Varga, second: Kazimir Dvořák, winner: Odile Varga, how: recorded}
      - {first: Brother Ferrous, second: Wren Okafor, winner: Brother Ferrous, how: recorded}
      bye: null
    - number: 3
      matches:
      - {first: Odile Varga, second: Brother Ferrous, winner: null, how: null}
      bye: null
    standings:
    - {name: Odile Varga, boilers: 3, gas_tanks: 3, wins: 2, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Wren Okafor, boilers: 0, gas_tanks: 0, wins: 1, byes: 0, out_in_round: 2, left_city: false, wounds: null}
    - {name: Imre Halloran, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
    - {name: Tamsin Quill, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
    - {name: Madame Sable, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: true, wounds: null}
    - {name: Brother Ferrous, boilers: 4, gas_tanks: 4, wins: 2, byes: 0, out_in_round: null, left_city: false, wounds: null}
    - {name: Kazimir Dvořák, boilers: 0, gas_tanks: 0, wins: 0, byes: 1, out_in_round: 2, left_city: false, wounds: null}
