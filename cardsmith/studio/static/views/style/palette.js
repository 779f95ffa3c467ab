// What can go in the chosen box, and where it leads.

import { capital, fill, h, newId, set } from "../../dom.js";
import { faultList } from "../../editor.js";
import { Picture } from "../../picture.js";

export function palettePanel(bench) {
  const heading = h("h2", { id: newId() });
  const [symbols, meaning, links] = [h(".symbols"), h("p.hint.meaning"), h(".row")];
  const erase = h("button.erase", {
    onclick: () => bench.eraseOrRestore(),
    "aria-keyshortcuts": "Delete",
  });
  const buttons = new Map();
  const explain = (entry) =>
    fill(
      meaning,
      entry
        ? [h("strong", `${entry.label}. `), entry.meaning]
        : "Each erased box pays for raising one symbol one tier.",
    );
  const faults = h("div.box-faults");
  let current;

  function symbolButton(entry, index, box) {
    if (!buttons.has(entry.symbol)) {
      const [icon, key, label, price] = [
        new Picture(),
        h("kbd", { "aria-hidden": true }),
        h("span"),
        h("small"),
      ];
      const point = () => explain(buttons.get(entry.symbol).entry);
      const leave = () => explain(current);
      const handlers = {
        onclick: () => bench.put(entry.symbol),
        onpointerenter: point,
        onfocus: point,
        onpointerleave: leave,
        onblur: leave,
      };
      buttons.set(entry.symbol, {
        icon,
        key,
        label,
        price,
        button: h("button.symbol", handlers, key, icon.element, label, price),
      });
    }
    const { icon, key, label, price, button } = Object.assign(buttons.get(entry.symbol), { entry });
    const cost = entry.costs[box.tier - 1];
    icon.show(entry.icon);
    key.textContent = index + 1;
    label.textContent = entry.label;
    set(price, { class: cost ? "costly" : "" }).textContent = cost ? `costs ${cost}` : "free";
    return set(button, {
      "aria-description": entry.meaning,
      "aria-pressed": entry.symbol === box.symbol,
      "aria-keyshortcuts": index + 1,
    });
  }

  function linkSwitch({ from, to, on }) {
    const { side } = bench;
    const onclick = () => bench.switchLink(side, from, to);
    return h(
      "button.switch",
      {
        role: "switch",
        "aria-checked": on,
        "aria-label": `Link from ${from} to ${to}`,
        "data-key": to,
        onclick,
      },
      to,
    );
  }

  const keys = h(
    "p.hint.keys",
    "Arrows move, ",
    h("kbd", "Enter"),
    " comes here and ",
    h("kbd", "Esc"),
    " goes back. ",
    h("kbd", "1"),
    "–",
    h("kbd", "9"),
    " pick, ",
    h("kbd", "Del"),
    " erases, ",
    h("kbd", "Shift"),
    " + ",
    h("kbd", "←"),
    h("kbd", "→"),
    " switches a link, as does a click on it.",
  );
  return {
    element: h(
      "section.panel.palette",
      { "aria-labelledby": heading.id },
      heading,
      symbols,
      meaning,
      h(".row.spread.actions", links, erase),
      faults,
      keys,
    ),
    focus: () => (symbols.querySelector('[aria-pressed="true"]') ?? erase).focus(),
    update(view) {
      const { card, palette } = view[bench.side];
      const box = card.boxes.find(({ name }) => name === bench.box);
      const below = card.links.filter(({ from }) => from === box.name);
      fill(heading, `${capital(bench.side)} box `, h("span.box-name", box.name));
      const wanted = palette.map((entry, index) => symbolButton(entry, index, box));
      if (wanted.some((button, index) => button !== symbols.children[index])) fill(symbols, wanted);
      current = palette.find((entry) => entry.symbol === box.symbol);
      explain(current);
      const own = view.faults.filter(
        (fault) => fault.side === bench.side && fault.box === box.name,
      );
      fill(faults, faultList(own, bench.file.path)).hidden = !own.length;
      keys.hidden = own.length > 0;
      erase.textContent = box.symbol ? "Erase" : "Restore";
      const state = JSON.stringify([bench.side, below]);
      if (state === links.dataset.state) return;
      fill(
        set(links, { "data-state": state }),
        below.length > 0 && [h("span.hint", "Leads to"), below.map(linkSwitch)],
      );
    },
  };
}
