// Everyone in the fight, in turn order, with their life, spirit and effects.

import { fill, h, set } from "../../dom.js";
import { lifeBar } from "../table/hud.js";

// More than this no longer fit down the side of a tablet.
const ONE_COLUMN = 9;

/** A long name loses its end, but not the number that tells it from its like. */
function onOneLine(name) {
  const [, stem, number] = name.match(/^(.*?)( \d+)?$/s);
  return [h("span.stem", stem), number && h("span.number", number)];
}

export class Roster {
  element = h("ol.roster", { "aria-label": "Turn order" });
  #rows = new Map();

  /** `onpick(name)`: a fighter was pressed. */
  constructor(onpick) {
    this.onpick = onpick;
  }

  show({ fighters, turn, result }, { quietly }) {
    const crowd = fighters.length > ONE_COLUMN;
    const rows = fighters.map((fighter) => {
      const { name, side, standing, life } = fighter;
      const effects = crowd ? fighter.brief_effects : fighter.effects;
      const row = this.#rows.get(name) ?? this.#row(name);
      const out = life ? "out of the fight" : "knocked out";
      const title = crowd ? onOneLine(name) : name;
      row.bar.show({ ...fighter, effects: standing ? effects : [out] }, { quietly, title });
      fill(row.side, side === "party" ? "party" : "foe").classList.toggle("unseen", crowd);
      row.button.disabled = Boolean(result);
      set(row.element, {
        class: `${side} ${standing ? "" : "down"}`,
        "aria-current": name === turn && !result ? "step" : null,
      });
      return [name, row];
    });
    this.#rows = new Map(rows);
    const elements = rows.map(([, { element }]) => element);
    const shown = [...this.element.children];
    // A row that is put back plays its last change of life again.
    if (shown.length !== elements.length || shown.some((row, place) => row !== elements[place]))
      fill(this.element, elements);
    this.element.classList.toggle("crowd", crowd);
    this.#bringIntoView(this.#rows.get(turn)?.element);
  }

  /** Only the list scrolls, and never the page. */
  #bringIntoView(row) {
    if (!row) return;
    const [own, list] = [row, this.element].map((element) => element.getBoundingClientRect());
    const below = own.bottom - list.bottom;
    this.element.scrollTop += Math.min(own.top - list.top, Math.max(0, below));
  }

  #row(name) {
    const [bar, side] = [lifeBar(0), h("small.side")];
    const button = h("button.plain", {
      onclick: () => this.onpick(name),
      "aria-label": `Change ${name}`,
      "data-key": name,
      title: name,
    });
    return { bar, side, button, element: h("li", bar.element, side, button) };
  }
}
