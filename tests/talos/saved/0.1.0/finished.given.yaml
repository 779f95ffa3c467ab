made_by: [talos tournament new finished.yaml juniper imre sable wren odile --name Finished --seed 26, talos tournament simulate finished.yaml --all]
asked: talos tournament status finished.yaml
printed: |
  == Finished ==
  Round 1
    Madame Sable beat Wren Okafor (simulated)
    Imre Halloran beat Juniper Ash (simulated)
    Odile Varga has a bye
  Round 2
    Imre Halloran beat Odile Varga (simulated)
    Madame Sable has a bye
  Round 3: the final
    Madame Sable beat Imre Halloran (simulated)
  Madame Sable wins the tournament, and the wish.

  Still standing:
    Madame Sable: 5 boilers, 5 gas tanks; gained a rank of power
json:
  name: Finished
  seed: 26
  healing: true
  champion: Madame Sable
  rounds:
  - number: 1
    matches:
    - {first: Madame Sable, second: Wren Okafor, winner: Madame Sable, how: simulated}
    - {first: Juniper Ash, second: Imre Halloran, winner: Imre Halloran, how: simulated}
    bye: Odile Varga
  - number: 2
    matches:
    - {first: Imre Halloran, second: Odile Varga, winner: Imre Halloran, how: simulated}
    bye: Madame Sable
  - number: 3
    matches:
    - {first: Imre Halloran, second: Madame Sable, winner: Madame Sable, how: simulated}
    bye: null
  standings:
  - {name: Juniper Ash, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
  - {name: Imre Halloran, boilers: 0, gas_tanks: 0, wins: 2, byes: 0, out_in_round: 3, left_city: false, wounds: null}
  - {name: Madame Sable, boilers: 5, gas_tanks: 5, wins: 2, byes: 1, out_in_round: null, left_city: false, wounds: null}
  - {name: Wren Okafor, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false, wounds: null}
  - {name: Odile Varga, boilers: 0, gas_tanks: 0, wins: 0, byes: 1, out_in_round: 2, left_city: false, wounds: null}
