// The GM's desk for Law of Talos: a tournament or a fight, kept in its file. Every rule is the server's.

import { fill, useStyles } from "../dom.js";
import { entryOf, folder } from "../folder.js";
import { nowAt } from "../renames.js";
import { beginFight, beginTournament } from "./desk/beginning.js";
import { Fight } from "./desk/fight.js";
import { lobby } from "./desk/lobby.js";
import { Tournament } from "./desk/tournament.js";

await useStyles(new URL("running.js", import.meta.url).href);
await useStyles(import.meta.url);

export async function mount(root, { file, begin }, signal) {
  if (begin) return (begin === "fight" ? beginFight : beginTournament)(root, signal);
  if (!file) {
    folder.addEventListener("change", () => fill(root, lobby()), { signal });
    return fill(root, lobby());
  }
  if (!entryOf(nowAt(file))) await folder.refresh();
  const Kind = entryOf(nowAt(file))?.kind === "tournament" ? Tournament : Fight;
  return new Kind(root, file, signal).open();
}
