empty-side:
  severity: error
  summary: An encounter has no party, or no foes.
  help: Each side needs from 1 to 12 fighters. Name a fighter, an NPC, a style or a folder.
over-maximum:
  severity: error
  summary: A fighter would start an encounter with more life or spirit than it can have.
  help: An entry's life and spirit are what is left of the fighter's own. For a tougher foe, copy its file and raise the stat there.
names-itself:
  severity: error
  summary: An encounter names its own file, or a folder that holds it.
  help: Such a folder usually holds both sides. Name the fighters one by one, or keep the party in a folder of its own.
repeated-fighter:
  severity: warning
  summary: A player's fighter is in an encounter twice.
  help: Both will fight, and are numbered. It is often a slip, as when a folder and a file in it are both named. NPCs and styles may repeat freely.
