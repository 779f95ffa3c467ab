// The fights to go on with, and the encounters to start one from.

import { h, panel } from "../../dom.js";
import { address, editorAddress, folder, keyOf, kindsThat, startFile } from "../../folder.js";
import { importButton } from "../importing.js";

export const savedFights = () => folder.entries(...kindsThat(({ editor }) => editor === "screen"));

export function lobby() {
  const [over, unfinished] = [true, false].map((over) =>
    savedFights().filter((fight) => Boolean(fight.over) === over),
  );
  const encounters = folder.entries("encounter").filter((entry) => entry.path || !entry.errors);
  const create = { onclick: () => startFile("encounter"), "data-key": "new" };
  const own = folder.entries("fighter", "npc").filter((entry) => entry.path);
  return [
    h("h1", "The GM’s screen"),
    unfinished.length > 0 && panel("Go on with a fight", links(unfinished)),
    panel(
      "Run an encounter",
      links(encounters),
      h(".row", h("button", create, "New encounter"), importButton()),
      h(
        "p.hint",
        own.length
          ? `Your fighters and NPCs: ${someOf(own.map(({ name }) => name))}.`
          : "You have no fighters or NPCs yet. Import a spreadsheet of them, or make each in Design.",
      ),
    ),
    over.length > 0 && panel("Finished fights", links(over)),
  ];
}

const MOST_NAMES = 8;

export function someOf(names) {
  const more = names.length > MOST_NAMES + 1 && `${names.length - MOST_NAMES} more`;
  return new Intl.ListFormat("en-GB").format(more ? [...names.slice(0, MOST_NAMES), more] : names);
}

export function links(entries, view = "screen") {
  const link = (entry) => {
    const mend = entry.errors > 0 && entry.kind === "encounter";
    const href = mend ? editorAddress(entry) : address(view, { file: keyOf(entry) });
    return h(
      "a.button",
      { href, "data-key": keyOf(entry) },
      h("strong", entry.name),
      h("small", entry.errors ? "It has errors. Open it to mend them." : entry.description),
      h("small.muted", entry.path ?? "Bundled"),
    );
  };
  return h(
    "ul.openings",
    entries.map((entry) => h("li", link(entry))),
  );
}
