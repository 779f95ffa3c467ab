# Kept by 'cardsmith talos tournament', which rewrites it whole: comments will not last.
kind: tournament
format: 1
name: Absences
seed: 25
healing: true
rounds:
  - {matches: [[Odile Varga, Tamsin Quill], [Wren Okafor, Madame Sable], [Imre Halloran, Brother Ferrous], [Kazimir Dvořák, Juniper Ash]]}
  - {matches: [[Imre Halloran, Kazimir Dvořák], [Tamsin Quill, Madame Sable]]}
entries:
  - {what: left, who: Odile Varga}
  - {what: left, who: Tamsin Quill}
  - {what: won, who: Madame Sable, over: Wren Okafor}
  - {what: won, who: Imre Halloran, over: Brother Ferrous}
  - {what: won, who: Kazimir Dvořák, over: Juniper Ash}
contestants:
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
    name: Tamsin Quill
    description: "A rooftop courier who has never been late, or asked what was in the parcel."
    wish: To read the one letter she failed to deliver.
    stats: {power: C, speed: A, durability: C, precision: D, range: D, potential: C}
    abilities:
      - {name: Spring Heels, cost: 2, text: Clockwork boots that store every step and spend them in one.}
    techniques:
      - {name: Chimney Drop, ability: Spring Heels, text: Both heels from three storeys up.}
      - {name: Wall Rebound, ability: Spring Heels, text: "Out of reach, off the bricks and back again."}
    impulses:
      - {name: Show-off, text: The long way round is better if people are watching.}
    goals:
      - {name: Find the lost letter, text: It was addressed to someone in the city.}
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
    name: Brother Ferrous
    description: A bell-founder's automaton that took holy orders when the foundry closed.
    wish: To hear a bell as people do.
    stats: {power: C, speed: D, durability: A, precision: D, range: C, potential: D}
    abilities:
      - {name: Toll, cost: 3, text: He strikes his own bronze chest and the note cracks stone.}
      - {name: Cold Bronze, cost: 1, text: Smoke and fumes mean nothing to him.}
    techniques:
      - {name: Vespers, ability: Toll, text: One low note that goes for the knees.}
    impulses:
      - {name: Merciful, text: He offers every opponent the chance to yield.}
      - {name: Punctual, text: He keeps the hours of prayer wherever he is.}
    goals:
      - {name: Recast the great bell, text: Its pieces lie all over the city.}
  - kind: contestant
    name: Kazimir Dvořák
    description: A canal diver who no longer takes the suit off.
    wish: To breathe dry air without coughing.
    stats: {power: B, speed: D, durability: B, precision: C, range: C, potential: C}
    abilities:
      - {name: Anchor and Chain, cost: 2, text: "A lodestone anchor, on forty meters of chain."}
    techniques:
      - {name: Dredge, ability: Anchor and Chain, text: He hooks an ankle and hauls.}
    impulses:
      - {name: Stubborn, text: He does not give up ground that he has taken.}
    goals:
      - {name: Pay off the barge, text: His family lives aboard it.}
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
