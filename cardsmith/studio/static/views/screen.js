// The GM's screen: an encounter to start, or a saved fight to run. Every rule is the server's.

import { fill, useStyles } from "../dom.js";
import { entryOf, folder } from "../folder.js";
import { nowAt } from "../renames.js";
import { lobby } from "./screen/lobby.js";
import { Run } from "./screen/run.js";
import { seatFighters } from "./screen/seating.js";

// It is the play table's marker, bars and beats, in a layout of its own.
await useStyles(new URL("table.js", import.meta.url).href);
await useStyles(new URL("running.js", import.meta.url).href);
await useStyles(import.meta.url);

export async function mount(root, { file }, signal) {
  root.classList.add("table-view");
  if (!file) {
    folder.addEventListener("change", () => fill(root, lobby()), { signal });
    return fill(root, lobby());
  }
  if (!entryOf(nowAt(file))) await folder.refresh();
  const entry = entryOf(nowAt(file));
  if (entry?.kind === "encounter") return seatFighters(root, entry, signal);
  return new Run(root, file, signal).open();
}
