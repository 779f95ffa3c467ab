// What only the GM may see. It can be folded away while players look on.

import { capital, counted, fill, h } from "../../dom.js";
import { recall, remember } from "../../memory.js";

export const stashText = ({ place, boilers, gas_tanks: tanks }) =>
  `${place}: ${counted(boilers, "boiler")}, ${counted(tanks, "gas tank")}`;

export class Secrets {
  #stashes = h("p", { hidden: true });
  #body = h(".stack");
  #badge = h("span.badge.warning", "News");

  constructor() {
    const ontoggle = () => remember("secrets shut", !fold.open);
    const summary = h("summary", h("h2", "For the GM only"), this.#badge);
    const fold = h("details", { open: !recall("secrets shut"), ontoggle }, summary, this.#body);
    this.element = h("section.panel.secrets", { "aria-label": "For the GM only" }, fold);
  }

  /** For a match: what its tournament has hidden, which a search may find. */
  showStashes(stashes) {
    fill(this.#stashes, `Hidden in the city: ${stashes.map(stashText).join("; ")}.`).hidden = !stashes.length;
  }

  /** A panel that is folded stays so, as players may be looking on. */
  scrollToNews() {
    if (this.#badge.hidden) return;
    const newest = this.element.firstChild.open && [...this.#body.querySelectorAll(".news")].at(-1);
    (newest || this.#badge).scrollIntoView({ block: "nearest" });
  }

  show({ news, notes, contestants, seed }) {
    const trait = ({ kind, name, text }) => h("dd", `${kind}: `, h("b", name), text && `. ${text}`);
    const traits = ({ name, traits }) => [
      h("dt", name),
      traits.length ? traits.map(trait) : h("dd", "No impulses or goals."),
    ];
    this.#badge.hidden = !news.length;
    fill(
      this.#body,
      h("p.hint", "Nothing here is copied with the post."),
      news.map((words) => h("p.news", capital(words))),
      this.#stashes,
      notes.map((words) => h("p", capital(words))),
      h("dl", contestants.map(traits)),
      h("p.hint", `Seed ${seed}. Whoever knows it can foresee the dice.`),
    );
  }
}
