// The table's keys: the book's symbols, and whatever each fighter's style has of its own.

import { h } from "../../dom.js";
import { picture } from "../../picture.js";

const COMBOS =
  "A combo lands whole on its last beat. Before then only a counter does anything, and on that " +
  "beat a defense must stop every part, or every part lands.";

/** A user's words, with the icons that they name in line. */
const inLine = (parts) =>
  parts.map((part) => (part.icon ? picture(part.icon, part.label) : part.words));

export const flavor = (parts = []) => parts.length > 0 && h("span.flavor", inLine(parts));

const symbolEntry = ({ icon, label, meaning, flavor: parts }) => [
  h("dt", picture(icon), h("span", label)),
  h("dd", meaning, flavor(parts)),
];

const moveEntry = ({ title, side, marking, flavor: parts }) =>
  h("li", h("b", inLine(title)), " ", h("span.hint", `${side} ${marking}`), flavor(parts));

export function symbolKey(symbols) {
  const list = h("dl", Object.values(symbols).map(symbolEntry));
  return h("details.panel.key", h("summary", "What the symbols do"), h("p", COMBOS), list);
}

/** It starts open, since no player can be expected to know these. Plain styles have none. */
export function ownKey(corners) {
  const [left, right] = corners.map(({ name, profile: { own_symbols: own, moves } }) => ({
    name,
    symbols: Object.values(own).flatMap(Object.values),
    moves,
  }));
  const content = ({ symbols, moves }) => JSON.stringify([symbols, moves]);
  const alike = right && content(left) === content(right);
  const sections = (alike ? [{ ...left, name: "Both fighters" }] : [left, right])
    .filter((one) => one && (one.symbols.length || one.moves.length))
    .map(({ name, symbols, moves }) =>
      h(
        "section",
        { "aria-label": `${name}: own symbols and moves` },
        h("h3", name),
        symbols.length > 0 && h("dl", symbols.map(symbolEntry)),
        moves.length > 0 && h("ul.moves", moves.map(moveEntry)),
      ),
    );
  const summary = h("summary", "Own symbols and moves");
  return sections.length > 0 && h("details.panel.key.own", { open: true }, summary, sections);
}
