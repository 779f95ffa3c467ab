// The fights to go on with, and the encounters to start one from.

import { h, panel } from "../../dom.js";
import { address, folder, keyOf, kindsThat, startFile } from "../../folder.js";

export function lobby() {
  const fights = folder.entries(...kindsThat(({ editor }) => editor === "screen"));
  const encounters = folder.entries("encounter").filter((entry) => entry.path || !entry.errors);
  const create = { onclick: () => startFile("encounter"), "data-key": "new" };
  return [
    h("h1", "The GM’s screen"),
    fights.length > 0 && panel("Go on with a fight", links(fights)),
    panel("Run an encounter", links(encounters), h("button", create, "New encounter")),
  ];
}

function links(entries) {
  const link = (entry) =>
    h(
      "a.button",
      { href: address("screen", { file: keyOf(entry) }), "data-key": keyOf(entry) },
      h("strong", entry.name),
      h("small", entry.errors ? "It has errors." : entry.description),
      h("small.muted", entry.path ?? "Bundled"),
    );
  return h(
    "ul.openings",
    entries.map((entry) => h("li", link(entry))),
  );
}
