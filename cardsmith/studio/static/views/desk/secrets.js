// What only the GM may see. It can be folded away while players look on.

import { capital, fill, h } from "../../dom.js";
import { recall, remember } from "../../memory.js";

export class Secrets {
  #body = h(".stack");
  #badge = h("span.badge.warning", "News");

  constructor() {
    const ontoggle = () => remember("secrets shut", !fold.open);
    const summary = h("summary", h("h2", "For the GM only"), this.#badge);
    const fold = h("details", { open: !recall("secrets shut"), ontoggle }, summary, this.#body);
    this.element = h("section.panel.secrets", { "aria-label": "For the GM only" }, fold);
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
      notes.map((words) => h("p", capital(words))),
      h("dl", contestants.map(traits)),
      h("p.hint", `Seed ${seed}. Whoever knows it can foresee the dice.`),
    );
  }
}
