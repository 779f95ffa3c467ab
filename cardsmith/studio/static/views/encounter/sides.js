// A side of the encounter: a row for each entry, and a menu of those who could join.

import { announce, fill, h, newId, set } from "../../dom.js";
import { editorAddress, entryOf, entryOptions, folder, keyOf, kindsThat } from "../../folder.js";
import { refilled, relative } from "../../form/menus.js";
import { faultSlot } from "../../form/parts.js";
import { rowParts } from "../builder/sections.js";

export function sidePart(file, { keys: [side], title }) {
  const [heading, summary, faults] = [h("h2", { id: newId() }, title), h("span.hint"), faultSlot()];
  const menu = h("select", { required: true, "aria-label": `Who joins the ${side}` });
  const button = h("button", { type: "submit", "data-repeats": true }, `Add to the ${side}`);
  const rows = rowParts(file, button, () => notePart(file, button));

  async function onsubmit(event) {
    event.preventDefault();
    const [entry, name] = [entryOf(menu.value), menu.selectedOptions[0].text];
    const source = entry?.bundled ?? relative(file.path, menu.value);
    const add = { side, source, bundled: Boolean(entry?.bundled) };
    if (await file.edit({ add })) announce(`Added ${name}. ${title}: ${summary.textContent}`);
  }

  function offer() {
    // There is one of each player's fighter.
    const present = file.view.sides.flatMap(({ rows }) => rows.flatMap((row) => row.files ?? []));
    const absent = (entry) => entry.kind !== "fighter" || !present.includes(keyOf(entry));
    const entries = folder.entries(...kindsThat((kind) => kind.playable)).filter(absent);
    const [styles, people] = [true, false].map((style) =>
      entries.filter((entry) => (entry.kind === "style") === style && (entry.path || !entry.errors)),
    );
    const folders = [...new Set(people.flatMap(folderOf))].filter((f) => !file.path.startsWith(f));
    const group = (label, pairs) =>
      pairs.length > 0 &&
      h(
        "optgroup",
        { label },
        pairs.map(([value, words]) => h("option", { value }, words)),
      );
    const pairOf = (entry) => [keyOf(entry), entry.label];
    const chosen = menu.value;
    refilled(menu, [people.map(pairOf), styles.map(pairOf)], () => [
      h("option", { value: "" }, "Choose…"),
      entryOptions(people),
      group(
        "Folders",
        folders.map((name) => [name.slice(0, -1), `Everyone in ${name}`]),
      ),
      group("The standard fighter, using a style", styles.map(pairOf)),
    ]);
    menu.value = [...menu.options].some(({ value }) => value === chosen) ? chosen : "";
  }

  return {
    element: h(
      `section.panel.side.${side}`,
      { "aria-labelledby": heading.id },
      h(".row.spread", heading, summary),
      rows.element,
      h("form.row.adder", { onsubmit }, menu, button),
      faults.element,
    ),
    update(spec, context) {
      fill(summary, spec.summary);
      rows.update(spec.rows, context);
      faults.update(spec, context);
      offer();
    },
  };
}

const folderOf = ({ path }) => path?.match(/^.*\//) ?? [];

/** Who a row stands for, and the way to its file or, for a folder, to each of its fighters. */
function notePart(file, home) {
  const [words, link] = [h("span"), h("a", "Open")];
  let shown;
  async function onclick() {
    const { keys, files } = shown;
    const stands = (view) =>
      view.sides.some(({ rows }) => rows.some((row) => same([row.keys, row.files], [keys, files])));
    if (await file.edit((view) => stands(view) && { list_singly: keys })) home.focus();
  }
  const singly = h("button.small", { onclick }, "List one by one");
  return {
    element: h("p.hint.note", words, " ", link, singly),
    update(row) {
      shown = row;
      const { files = [], note, title } = row;
      const own = files.length === 1 && entryOf(files[0])?.path && entryOf(files[0]);
      fill(words, note);
      set(link, { hidden: !own, href: own && editorAddress(own), "aria-label": `Open ${title}` });
      singly.hidden = !row.several;
    },
  };
}

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
