kind: encounter
name: Ambush at the docks
description: >-
  Baron Grimm waits behind the crates with three hired hands, who are still sore from last night's
  brawl. The thugs close in on whoever steps off the gangway first.
party: [kaede, pip, sigrun]
foes:
  - baron-grimm
  - {source: dock-thug, count: 3, life: 10}
