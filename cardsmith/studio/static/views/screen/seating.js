// Before the fight: who plays each fighter, and who rolls its dice.

import { background, post } from "../../api.js";
import { capital, choices, fill, h, labelled, panel, set } from "../../dom.js";
import { address, editorAddress, folder, keyOf } from "../../folder.js";
import { recall, remember } from "../../memory.js";
import { STRENGTHS } from "../table/setup.js";
import { SEATS, seatOf, SIDES, tick } from "./fields.js";
import { links, savedFights, someOf } from "./lobby.js";

export async function seatFighters(root, entry, signal) {
  const source = entry.path ? { path: entry.path } : { bundled: entry.bundled };
  const encounter = await post("/api/screen/encounter", { source }, signal);
  const begun = savedFights().filter(({ name, over }) => name === encounter.name && !over);
  const memory = `screen-seats ${keyOf(entry)}`;
  const sides = Object.keys(SIDES).map((side) =>
    sideTable(side, encounter[side], recall(memory, [])),
  );
  const seats = () => sides.flatMap((side) => side.seats());
  const number = (min, placeholder) =>
    h("input", { type: "number", inputmode: "numeric", min, max: 2 ** 52, placeholder });
  const numbers = {
    rounds: number(1, "By the rules"),
    ring_out: number(0, "None"),
    seed: number(0, "Any"),
  };
  const [status, go] = [
    h("p", { role: "status" }),
    h("button.primary", { type: "submit" }, begun.length ? "Start a new fight" : "Start the fight"),
  ];
  let [play, starting] = ["solved", false];

  async function onsubmit(event) {
    event.preventDefault();
    if (starting) return;
    set(go, { "aria-disabled": (starting = true) });
    fill(status, "Starting…");
    const given = Object.entries(numbers).filter(([, input]) => input.value);
    const more = Object.fromEntries(given.map(([key, input]) => [key, input.valueAsNumber]));
    try {
      const body = { source, seats: seats(), play, ...more };
      const { path } = await background("/api/screen/start", body, signal);
      await folder.refresh();
      // Back must not offer to start it again.
      if (!signal.aborted) location.replace(address("screen", { file: path }));
    } catch (error) {
      set(go, { "aria-disabled": (starting = false) });
      fill(status, h("span.problem", capital(error.message)));
    }
  }

  const more = h(
    "details.panel",
    h("summary", "More"),
    h(
      ".side-by-side",
      choices("The computer’s play", STRENGTHS, play, (way) => (play = way)),
      labelled("Round limit", numbers.rounds),
      labelled("Ring-out", numbers.ring_out, "The successes that keep a fighter in the ring."),
      labelled("Seed", numbers.seed, "The same seed rolls the same dice."),
    ),
  );
  // A closed panel would hide the field at fault.
  more.addEventListener("invalid", () => (more.open = true), true);
  fill(
    root,
    h(
      ".row.spread",
      h("h1", encounter.name),
      entry.path && h("a.button", { href: editorAddress(entry) }, "Edit the encounter"),
    ),
    encounter.description && h("p", encounter.description),
    begun.length > 0 && panel("Already begun: go on where you stopped", links(begun)),
    encounter.bundled.length > 0 &&
      h(
        "p.notice",
        `No score can be kept for ${someOf(encounter.bundled)}: bundled fighters never change. `,
        "For a campaign, make your own with New fighter in Design, which can start from one of them.",
      ),
    h(
      "p.muted",
      "Tick what your table does. The computer plays the others, and cardsmith rolls the other dice. You can change this during the fight.",
    ),
    h(
      "form.stack",
      { onsubmit, onchange: () => remember(memory, seats()) },
      h(
        ".side-by-side",
        sides.map((side) => side.element),
      ),
      more,
      h(".row.start", go, status),
    ),
  );
}

function sideTable(side, members, before) {
  const jobs = Object.keys(SEATS);
  const box = (job, who, attributes) =>
    tick(h("span.unseen", `${SEATS[job].words} ${who}`), attributes);
  const rows = members.map(({ name, life }) => {
    const seat = before.find(({ who }) => who === name) ?? seatOf(() => side === "party");
    const boxes = jobs.map((job) => [job, box(job, name, { checked: seat[job] === "table" })]);
    return { name, life, ...Object.fromEntries(boxes) };
  });
  const all = jobs.map((job) =>
    box(job, `all of ${SIDES[side].toLowerCase()}`, {
      onchange: ({ target }) => rows.forEach((row) => (row[job].input.checked = target.checked)),
    }),
  );
  const sumUp = () =>
    jobs.forEach((job, place) => {
      const ticked = rows.filter((row) => row[job].input.checked).length;
      all[place].input.checked = ticked === rows.length;
      all[place].input.indeterminate = ticked > 0 && ticked < rows.length;
    });
  const line = (head, boxes) =>
    h(
      "tr",
      h("th", { scope: "row" }, head),
      boxes.map(({ element }) => h("td", element)),
    );
  const table = h(
    "table.seating",
    { onchange: sumUp },
    h(
      "tr",
      h("td"),
      jobs.map((job) => h("th", { scope: "col" }, SEATS[job].words)),
    ),
    rows.length > 1 && line(h("i", "All"), all),
    rows.map((row) =>
      line(
        [row.name, h("small.muted", ` life ${row.life}`)],
        jobs.map((job) => row[job]),
      ),
    ),
  );
  sumUp();
  return {
    element: panel(SIDES[side], table),
    seats: () => rows.map((row) => ({ who: row.name, ...seatOf((job) => row[job].input.checked) })),
  };
}
