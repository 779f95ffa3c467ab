# Kept by 'cardsmith talos tournament', which rewrites it whole: comments will not last.
kind: tournament
format: 1
name: Finished
seed: 26
healing: true
rounds:
  - {matches: [[Madame Sable, Wren Okafor], [Juniper Ash, Imre Halloran]], bye: Odile Varga}
  - {matches: [[Imre Halloran, Odile Varga]], bye: Madame Sable}
  - {matches: [[Imre Halloran, Madame Sable]]}
entries:
  - {what: won, who: Madame Sable, over: Wren Okafor, simulated: true, growth: [{stat: power}]}
  - {what: won, who: Imre Halloran, over: Juniper Ash, simulated: true, growth: [{stat: power}]}
  - {what: won, who: Imre Halloran, over: Odile Varga, simulated: true}
  - {what: won, who: Madame Sable, over: Imre Halloran, simulated: true}
contestants:
  - kind: contestant
    name: Juniper Ash
    description: "The last gardener of the city's glasshouses, who never left."
    wish: That something would grow in the streets again.
    stats: {power: B, speed: C, durability: C, precision: B, range: C, potential: E}
    abilities:
      - {name: Iron Ivy, cost: 3, text: "A vine that feeds on rust, and grows as fast as she can point."}
    techniques:
      - {name: Trellis, ability: Iron Ivy, text: The ivy climbs an opponent and tightens.}
    impulses:
      - {name: Patient, text: She would rather wait for an opening than make one.}
    goals:
      - {name: Guard the glasshouse, text: No fight comes near it if she can help it.}
  - kind: contestant
    name: Imre Halloran
    description: A lighthouse keeper who brought the lens with him.
    wish: One clear night on the date of the wreck.
    stats: {power: B, speed: D, durability: D, precision: A, range: B, potential: D}
    abilities:
      - {name: Burning Glass, cost: 2, text: "He gathers any light into a beam that can blind, or burn."}
    techniques:
      - {name: Pinhole, ability: Burning Glass, text: The whole beam on a spot the size of a coin.}
    impulses:
      - {name: Watchful, text: He will not turn his back on open ground.}
    goals:
      - {name: Face the survivor, text: One passenger lived and has entered the tournament.}
  - kind: contestant
    name: Madame Sable
    description: A stage conjuror whose smoke stopped being a trick some years ago.
    wish: To bring back the volunteer she made vanish.
    stats: {power: B, speed: B, durability: E, precision: C, range: C, potential: D}
    abilities:
      - {name: Living Smoke, cost: 3, text: She shapes smoke and soot into things with edges.}
    techniques:
      - {name: False Exit, ability: Living Smoke, text: A double of soot takes the blow.}
      - {name: Knife Act, ability: Living Smoke, text: Six black blades thrown blindfold.}
    impulses:
      - {name: Vain, text: She cannot leave a stage without applause.}
      - {name: Secretive, text: She never explains a trick.}
    goals:
      - {name: Reopen the cabinet, text: Its maker is said to live under the opera house.}
  - kind: contestant
    name: Wren Okafor
    description: A clockmaker's apprentice with a satchel of things that are nearly finished.
    wish: A workshop with her own name over the door.
    stats: {power: B, speed: D, durability: D, precision: B, range: C, potential: B}
    abilities:
      - {name: Brass Swarm, cost: 2, text: Forty wind-up beetles that obey a whistle.}
    techniques:
      - {name: Loose Screws, ability: Brass Swarm, text: The beetles take apart whatever they land on.}
    impulses:
      - {name: Curious, text: She has to know how the other side's machine works.}
    goals:
      - {name: Outdo her master, text: He entered once and lost in the first round.}
  - kind: contestant
    name: Odile Varga
    description: A shipyard riveter who swings first and sweeps up afterwards.
    wish: That the yard had never burned.
    stats: {power: A, speed: D, durability: C, precision: C, range: D, potential: D}
    abilities:
      - {name: Piston Arm, cost: 2, text: A steam ram strapped from shoulder to fist.}
      - {name: Heat Sense, cost: 1, text: She feels anything warm through a wall.}
    techniques:
      - {name: Keel Breaker, ability: Piston Arm, text: "Full pressure, straight down."}
      - {name: Recoil Step, ability: Piston Arm, text: She punches the ground and rides the kick.}
    impulses:
      - {name: Hot-headed, text: An insult gets an answer at once.}
      - {name: Protective, text: Nobody smaller gets hurt while she is there.}
    goals:
      - {name: Name the arsonist, text: Somebody in the city knows who lit the fire.}
talos:
  build: {points: 10, default_rank: D, min_ability_cost: 1, max_ability_cost: 3, technique_cost: 1}
  ranks: {A: {cost: 3, dice: 3, keep: best, deals: 8, blocks: 4, range: unlimited}, B: {cost: 2, dice: 2, keep: best, deals: 6, blocks: 2, range: long}, C: {cost: 1, dice: 1, keep: best, deals: 4, blocks: 2, range: mid}, D: {cost: 0, dice: 2, keep: worst, deals: 2, blocks: 0, range: close}, E: {cost: -1, dice: 3, keep: worst, deals: 0, blocks: 0, range: touch}}
  meters: {close: 10, mid: 40, long: 100}
  rolls: {die: 20, technique_bonus: 3, trait_bonus: 3, trait_penalty: 3}
  bands: {definite_failure: 1, moderate_failure: 6, moderate_success: 11, definite_success: 16, critical_success: 21}
  momentum: {start: 0, limit: 3, swing: 1, predict_cost: 1, feint_gain: 1, clash_loss: 1, break_cost: 1, gambit_loss: 1, gambit_gain: 1}
  harm: {stamina: 10, light_per_heavy: 4, shake_off_penalty: 3, heavy_penalty: 3, heavy_stamina: 1, major_blow: 4, major_stamina: 1, action_stamina: 1, venture_stamina: 1, clash_stamina: 1, places: [torso, right arm, left arm, right leg, left leg, head]}
  conditions: {blinded: {check: precision, penalty: 6}, magnetized: {check: power, loses_action: true}, burning: {injuries: 1}}
  growth: {technique: 1, stat: 1}
  fight: {distance: close}
  computer: {round_limit: 50, technique_every: 3, uses: {power: right arm, speed: right leg, durability: torso, precision: head}}
  tournament: {min_contestants: 4, boilers: 1, gas_tanks: 1, healing: true}
complete: true
