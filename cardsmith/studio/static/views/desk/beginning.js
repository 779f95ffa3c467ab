// The forms that begin a tournament and a single fight. The tab remembers what is filled in.

import { post } from "../../api.js";
import { capital, counted, fill, h, labelled, panel, set } from "../../dom.js";
import { address, editorAddress, entryOf, entryOptions, folder, keyOf } from "../../folder.js";
import { recall, remember } from "../../memory.js";
import { sourceOf } from "../../open-file.js";
import { menu, tick } from "../screen/fields.js";

const DISTANCES = ["touch", "close", "mid", "long"];

export const soundContestants = () => folder.entries("contestant").filter(({ errors }) => !errors);

export const distanceMenu = () =>
  menu([["", "As the rules say"], ...DISTANCES.map((name) => [name, capital(name)])], "");

export async function goTo({ path }) {
  await folder.refresh();
  location.hash = address("desk", { file: path });
}

function beginning(root, kind, parts, body) {
  const key = `new ${kind}`;
  const seed = h("input", { type: "number", inputmode: "numeric", min: 0, max: 999_999_999 });
  const more = h(
    "details",
    h("summary", "More"),
    h(".stack", parts.more, labelled("Seed", seed, "The same seed gives the same luck again.")),
  );
  const problem = h("p.problem", { role: "alert" });
  const start = h("button.primary", { type: "submit" }, `Begin the ${kind}`);
  const onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      const asked = { ...body(), seed: seed.value ? seed.valueAsNumber : null };
      const begun = await post(`/api/desk/${kind}/start`, asked);
      remember(key, null);
      await goTo(begun);
    } catch (error) {
      fill(problem, capital(error.message));
      start.disabled = false;
      start.focus();
    }
  };
  const foot = h(".row.foot", start, parts.count, problem);
  fill(root, h("h1", `New ${kind}`), h("form.stack.beginning", { onsubmit }, parts.main, more, foot));
}

export function beginTournament(root, signal) {
  const held = recall("new tournament", { name: "", ticks: {} });
  const isTicked = (entry) => held.ticks[keyOf(entry)] ?? Boolean(entry.path);
  const entrants = () => soundContestants().filter(isTicked);
  const [lists, count] = [h(".stack"), h("p", { role: "status" })];
  const changed = () => {
    held.name = name.value;
    remember("new tournament", held);
    fill(count, counted(entrants().length, "contestant"));
  };
  const name = h("input", { required: true, maxlength: 200, value: held.name, oninput: changed });
  const healing = menu(
    [
      ["", "As the rules say"],
      ["yes", "Everyone is healed"],
      ["no", "Wounds last"],
    ],
    "",
  );
  const entrant = (entry) => {
    if (entry.errors)
      return h("a.button", { href: editorAddress(entry) }, `${entry.label} has errors: mend them`);
    const onchange = ({ target }) => {
      held.ticks[keyOf(entry)] = target.checked;
      changed();
    };
    const words = h("span", h("b", entry.label), h("small.muted", entry.description));
    return tick(words, { checked: isTicked(entry), onchange, "data-key": keyOf(entry) }).element;
  };
  const list = (title, entries) => {
    const all = !entries.filter(({ errors }) => !errors).every(isTicked);
    const onclick = () => {
      for (const entry of entries) held.ticks[keyOf(entry)] = all;
      draw();
    };
    const toggle = h("button", { onclick, "data-key": title }, all ? "Tick all" : "Untick all");
    return entries.length > 0 && panel(title, h(".entrants", entries.map(entrant)), toggle);
  };
  const draw = () => {
    const own = folder.entries("contestant").filter(({ path }) => path);
    const bundled = soundContestants().filter(({ path }) => !path);
    fill(lists, list("Your contestants", own), list("Bundled contestants", bundled));
    changed();
  };
  folder.addEventListener("change", draw, { signal });
  draw();
  const parts = {
    main: [labelled("Name", set(name, { autocomplete: "off" })), lists],
    more: labelled("Between rounds", healing),
    count,
  };
  beginning(root, "tournament", parts, () => ({
    name: name.value,
    sources: entrants().map(sourceOf),
    healing: healing.value ? healing.value === "yes" : null,
  }));
}

export function beginFight(root) {
  const entries = soundContestants();
  const held = recall("new fight", []);
  const onchange = () => remember("new fight", sides.map(({ value }) => value));
  const sides = [0, 1].map((index) => {
    const entry = entryOf(held[index]) ?? entries[index] ?? entries[0];
    return h("select", { value: entry && keyOf(entry), required: true, onchange }, entryOptions(entries));
  });
  const distance = distanceMenu();
  const main = panel(
    "Who fights",
    labelled("First contestant", sides[0]),
    labelled("Second contestant", sides[1]),
    labelled("Distance", distance),
  );
  beginning(root, "fight", { main }, () => ({
    sources: sides.map(({ value }) => sourceOf(entryOf(value))),
    distance: distance.value || null,
  }));
}
