// A form's sections, its groups of fields, and its lists of entries.

import { announce, capital, fill, h, set } from "../../dom.js";
import { fieldParts, groupPart } from "../../form/fields.js";
import { faultSlot, idOf, Parts } from "../../form/parts.js";
import { recorderPart } from "./recorder.js";
import { worthPart } from "./worth.js";

export function sectionPart(file, { title, closed }) {
  const note = h("p.hint");
  const groups = new Parts(
    h(".stack"),
    (group) => idOf(group.keys) + Boolean(group.rows),
    (group) => (group.record ? recorderPart : group.rows ? listPart : groupPart)(file, group),
  );
  const summary = h("summary", h("h2", title));
  const element = h("details.panel", { open: !closed, "data-title": title }, summary, note);
  element.append(groups.element);
  return {
    element,
    update(section, context) {
      fill(note, section.note).hidden = !section.note;
      groups.update(section.groups, context);
    },
  };
}

function listPart(file, { keys, title, noun }) {
  const [menu, faults] = [h("select", { "aria-label": `Which ${noun} to add` }), faultSlot()];
  let additions = [];
  const add = async () => {
    const { value } = additions[Math.max(0, menu.selectedIndex)];
    if (!(await file.edit({ changes: [{ append: keys, value }] }))) return;
    const first = rows.element.lastElementChild?.querySelector("input, select");
    first?.focus();
    first?.select?.();
  };
  const button = h("button", { onclick: add }, `Add ${noun}`);
  const rows = rowParts(file, button, null, () => worthPart(file));
  const adder = h(".row.adder", menu, button);
  return {
    element: h(
      ".list",
      { role: "group", "aria-label": title },
      h("h3", title),
      rows.element,
      adder,
      faults.element,
    ),
    update(list, context) {
      const labels = (options) => options.map(({ label }) => label);
      if (labels(list.additions).join() !== labels(additions).join())
        fill(
          menu,
          labels(list.additions).map((label) => h("option", label)),
        );
      additions = list.additions;
      menu.hidden = additions.length < 2;
      rows.update(list.rows, context);
      faults.update(list, context);
    },
  };
}

/**
 * A list's entries. A removal sends the focus `home`. `extra()` and `foot()` make a part
 * for each entry, above its fields and below them.
 */
export function rowParts(file, home, extra, foot) {
  let removing = false;
  const remove = async (row) => {
    // Until the answer comes, the entries below stand at places that are no longer theirs.
    if (removing) return;
    removing = true;
    const done = await file.edit({ changes: [{ remove: row.keys }] });
    removing = false;
    if (!done) return;
    announce(`Removed ${row.title}`);
    home.focus({ preventScroll: true });
  };
  return new Parts(
    h(".stack"),
    (row) => idOf(row.keys),
    () => rowPart(file, remove, extra?.(), foot?.()),
  );
}

function rowPart(file, remove, extra, foot) {
  const [title, price, fields, faults] = [h("b"), h("span.price"), fieldParts(file), faultSlot()];
  let shown;
  const button = h("button.small", { onclick: () => remove(shown) }, "Remove");
  const head = h(".entry-head", title, price, button);
  const element = h(".entry", { role: "group" }, head, extra?.element);
  element.append(fields.element, foot?.element ?? "", faults.element);
  return {
    element,
    update(row, context) {
      shown = row;
      fill(title, capital(row.title));
      fill(price, row.price);
      set(element, { "aria-label": capital(row.title) });
      set(button, { "aria-label": `Remove ${row.title}` });
      extra?.update(row);
      foot?.update(row);
      fields.update(row.fields, context);
      faults.update(row, context);
    },
  };
}
