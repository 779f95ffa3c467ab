// The tournaments and fights to go on with, and the ways to begin one.

import { h, panel } from "../../dom.js";
import { address, folder, startFile, viewOf } from "../../folder.js";
import { importButton } from "../importing.js";
import { links } from "../screen/lobby.js";

export const EVENTS = ["tournament", "talos-fight"];

export const eventStarters = () =>
  ["tournament", "fight"].map((begin) =>
    h("a.button", { href: address("desk", { begin }), "data-key": `new-${begin}` }, `New ${begin}`),
  );

export function lobby() {
  const events = EVENTS.flatMap((kind) => folder.entries(kind));
  const shelf = (title, over) => {
    const held = events.filter((entry) => Boolean(entry.over) === over);
    return held.length > 0 && panel(title, links(held, "desk"));
  };
  const own = folder.entries("contestant").filter((entry) => entry.path);
  const create = { onclick: () => startFile("contestant"), "data-key": "new" };
  return [
    h("h1", "The GM’s desk for Law of Talos"),
    shelf("Go on", false),
    panel(
      "Begin",
      h(".row", eventStarters(), h("button", create, "New contestant"), importButton()),
      !own.length && h("p.hint", "You have no contestants yet. Make or import them, or try the bundled ones."),
    ),
    own.length > 0 && panel("Your contestants", links(own, viewOf("contestant"))),
    shelf("Finished", true),
  ];
}
