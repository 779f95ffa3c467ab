// Choosing the two fighters, and who plays them.

import { latest } from "../../api.js";
import { capital, choices, fill, h, labelled, set, useStyles } from "../../dom.js";
import { faultList } from "../../editor.js";
import { entryOptions, folder, keyOf, kindsThat } from "../../folder.js";
import { recall, remember } from "../../memory.js";
import { picture } from "../../picture.js";
import { nowAt } from "../../renames.js";
import { lookUp } from "./calls.js";
import { dicePanel } from "./dice-panel.js";
import { invitation } from "./invitation.js";
import { seatNotes, sitDown } from "./seats.js";

await useStyles(import.meta.url);

export const STRENGTHS = [
  ["random", "Easy"],
  ["greedy", "Medium"],
  ["solved", "Strong"],
];
const PLAYERS = [["person", "A person"], ...STRENGTHS];
const ABOUT = {
  person: "With two people, each marks while the other looks away.",
  random: "The computer marks at random, and always attacks.",
  greedy: "The computer goes for the most at once, and can be read.",
  solved: "The computer mixes its markings, picks the taunts that hurt you most, and rests when that pays.",
};

const playable = () =>
  folder
    .entries(...kindsThat((kind) => kind.playable))
    .filter((entry) => entry.path || !entry.errors);

export function chooseFighters(root, { file, problem, start }, signal) {
  if (!playable().length) {
    const words = "The bundled styles are not legal under this project’s rules. ";
    const notice = h("p.notice", words, h("a", { href: "#/" }, "Make a style to play with."));
    return fill(root, h("h1", "Choose your fighters"), notice, invitation());
  }
  const before = recall("table-seats", []);
  const seats = ["person", "solved"].map((player, index) =>
    seatPanel(index, before[index]?.player ?? player, signal),
  );
  const chosen = () => seats.map((seat) => seat.chosen());
  const [dice, notice] = [dicePanel(), h(".stack", { role: "alert" })];
  const complain = (error) => fill(notice, error && h(".notice.error", capital(error.message)));
  const onchange = () => {
    remember("table-seats", chosen());
    complain(null);
  };
  const offer = (keys) => {
    seats.forEach((seat, index) => seat.offer(playable(), keys[index]));
    onchange();
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    const rolls = dice.read();
    if (!rolls) return;
    try {
      const sit = (seat, index) => sitDown({ ...seat, modifier: rolls.modifiers[index] }, signal);
      start({ seats: await Promise.all(chosen().map(sit)), seed: rolls.seed });
    } catch (error) {
      if (!signal.aborted) complain(error).scrollIntoView({ block: "nearest" });
    }
  };
  const go = h(
    ".go",
    h("b.versus", { "aria-hidden": true }, "VS"),
    h("button.primary", { type: "submit" }, "Fight!"),
  );
  const select = h(".select", seats[0].element, seats[1].element, go);
  fill(
    root,
    h("h1", "Choose your fighters"),
    notice,
    lastFight(start),
    invitation(),
    h("form.stack", { novalidate: true, onsubmit, onchange }, select, dice.element),
  );
  offer(firstPair(playable(), file, before));
  complain(problem);
  const follow = () => offer(firstPair(playable(), null, chosen()));
  folder.addEventListener("change", follow, { signal });
}

function lastFight(start) {
  const record = recall("table-fight");
  if (!record) return null;
  const words = `${record.title}, seed ${record.seed}, ${record.over ? "is over" : "is paused"}.`;
  const resume = h("button", { onclick: () => start(record) }, "Resume the last fight");
  return h(".notice.row.spread.last-fight", h("p", words), resume);
}

/** Those chosen before; or else two that can fight each other, or one against itself. */
function firstPair(entries, file, before) {
  const named = (key) => entries.find((entry) => keyOf(entry) === nowAt(key));
  const kept = before.map(({ key }) => nowAt(key)).filter(named);
  if (!file && kept.length === 2) return kept;
  const legal = entries.filter((entry) => !entry.errors);
  const styles = legal.filter((entry) => folder.bundled.includes(entry) && entry.kind === "style");
  const first = named(file) ?? named(before[0]?.key) ?? styles.at(-1) ?? legal[0] ?? entries[0];
  const second = [
    named(before[1]?.key),
    ...styles,
    ...legal.filter((entry) => entry !== first),
  ].find((entry) => entry && !entry.errors && (first.errors || entry.rules === first.rules));
  return [first, second ?? first].map((entry) => entry && keyOf(entry));
}

function seatPanel(index, player, signal) {
  const [title, fresh] = [`Player ${index + 1}`, latest(signal)];
  const menu = h("select", { onchange: () => show(fresh()) });
  const [about, preview] = [h("p.hint", ABOUT[player]), h(".preview")];
  const playedBy = (value) => fill(about, ABOUT[(player = value)]);
  const element = h(
    `section.panel.stack.seat-${index}`,
    { "aria-label": title },
    h("h2", title),
    labelled("Fighter or style", menu),
    choices("Played by a person, or by the computer", PLAYERS, player, playedBy),
    about,
    preview,
  );

  async function show(signal) {
    try {
      const seat = await sitDown({ key: menu.value }, signal);
      const { source } = seat;
      const [{ about, figures }, ...cards] = await Promise.all([
        lookUp("fighter", { source }, signal),
        ...["offense", "defense"].map((side) => lookUp("card", { source, side }, signal)),
      ]);
      const figure = ([name, value]) => h("div", h("dt", name), h("dd", value));
      fill(
        preview,
        h("h3", menu.selectedOptions[0].text),
        h("p", about),
        seatNotes(seat, { named: seat.key }),
        h("dl", Object.entries(figures).map(figure)),
        h(
          ".pair",
          cards.map(({ card }) => picture(card.drawing, `${card.side} card`)),
        ),
      );
    } catch (error) {
      if (signal.aborted) return;
      const errors = (error.faults ?? []).filter((fault) => fault.severity === "error");
      fill(preview, errors.length ? faultList(errors) : h("p.problem", capital(error.message)));
    }
  }

  return {
    element,
    chosen: () => ({ key: menu.value, player }),
    offer(entries, key) {
      set(fill(menu, entryOptions(entries)), { value: key });
      show(fresh());
    },
  };
}
