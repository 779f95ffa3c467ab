// The dialogs for a tournament's entries. Each is for the tournament as it stood when it opened.

import { ask, fill, h, labelled, newId } from "../../dom.js";
import { entryOf, entryOptions, folder } from "../../folder.js";
import { sourceOf } from "../../open-file.js";
import { counter, menu, tick } from "../screen/fields.js";
import { soundContestants } from "./beginning.js";
import { stashText } from "./secrets.js";

function dialog(desk, title, body, action, entry) {
  const { version } = desk.game;
  const entered = ask(title, h(".ruling.stack", body), action, () => desk.enter(entry(), version));
  return entered.then((game) => game && desk.showOutcome());
}

/** Each of `ways` has `words`, an `entry()`, and perhaps the `fields` that it needs. */
function oneOf(desk, title, ways) {
  const [name, fields] = [newId(), h(".stack")];
  let chosen;
  const radio = (way) => {
    const onchange = () => fill(fields, (chosen = way).fields);
    return tick(way.words, { type: "radio", name, required: true, onchange }).element;
  };
  const list = h("div", { role: "radiogroup", "aria-label": title }, ways.filter(Boolean).map(radio));
  return dialog(desk, title, [list, fields], "Enter it", () => chosen.entry());
}

const stillIn = (desk) => desk.game.standings.filter(({ out_in_round: out }) => !out);
const pairs = (words) => words.map((word) => [word, word]);
const nameOf = ({ name }) => name;
const source = (select) => sourceOf(entryOf(select.value));
const nameField = () => h("input", { required: true, maxlength: 200, autocomplete: "off" });

function parts() {
  const [boilers, tanks] = ["Boilers", "Gas tanks"].map((label) => counter(label, { value: 1, min: 0, max: 100 }));
  return {
    element: h(".two", boilers.element, tanks.element),
    read: () => ({ boilers: boilers.value, gas_tanks: tanks.value }),
  };
}

/** Leaving takes back a last win by forfeit, unless the GM says that it stands. */
function absence(standing, words) {
  const keep = standing.walkover && tick(`The win by forfeit over ${standing.walkover} stands`);
  const entry = () => ({ do: "absent", names: [standing.name], keep_win: keep?.input.checked });
  return { words, fields: keep?.element, entry };
}

export function recordResult(desk, { first, second }) {
  const names = [first, second];
  const standing = (name) => desk.game.standings.find((each) => each.name === name);
  const fought = ({ match, winner, sides }) => !match && winner && names.every((name) => sides.includes(name));
  const fromFight = ({ path, winner }) => ({
    words: `${winner} won, as in ${path}`,
    entry: () => ({ do: "won", fight: { path } }),
  });
  return oneOf(desk, `${first} against ${second}`, [
    ...folder.entries("talos-fight").filter(fought).map(fromFight),
    ...names.map((who) => ({ words: `${who} won`, entry: () => ({ do: "won", who }) })),
    ...names.map((who) => absence(standing(who), `${who} is absent`)),
    { words: "Both are absent, and neither wins", entry: () => ({ do: "absent", names }) },
    { words: "Let the computer play it", entry: () => ({ do: "simulate", who: first }) },
  ]);
}

export function changeContestant(desk, standing) {
  const { name: who, machines } = standing;
  const [machine, about, used, scrapped] = [nameField(), h("input"), parts(), menu(pairs(machines), machines[0])];
  const copies = soundContestants().filter(({ name, path }) => name === who && path);
  const copy = h("select", entryOptions(copies));
  const playing = !standing.out_in_round && !desk.game.over;
  return oneOf(desk, who, [
    (playing || standing.walkover) && !standing.left_city && absence(standing, "Leaves the city"),
    playing && standing.wounds && { words: "Is healed", entry: () => ({ do: "heal", who }) },
    playing && {
      words: "Builds a steam machine",
      fields: [labelled("The machine", machine), used.element, labelled("What it does", about)],
      entry: () => ({ do: "build", who, machine: machine.value, text: about.value, ...used.read() }),
    },
    playing && machines.length > 0 && {
      words: "Scraps a machine",
      fields: labelled("The machine", scrapped),
      entry: () => ({ do: "scrap", who, machine: scrapped.value }),
    },
    playing && copies.length > 0 && {
      words: "Has changed the entry",
      fields: labelled("Its file", copy, "Stats, abilities, techniques and growth stay as they are."),
      entry: () => ({ do: "update", source: source(copy) }),
    },
    { words: "Take back the last thing entered about them", entry: () => ({ do: "undo", who }) },
  ]);
}

export function addLatecomer(desk) {
  const entered = desk.game.standings.map(nameOf);
  const entries = soundContestants().filter(({ name }) => !entered.includes(name));
  const who = h("select", { required: true }, h("option", { value: "" }, "Choose…"), entryOptions(entries));
  const { bye } = desk.game.rounds.at(-1);
  const hint = bye ? `The latecomer meets ${bye}, who has the bye.` : "The latecomer has a bye this round.";
  const entry = () => ({ do: "add", source: source(who) });
  return dialog(desk, "Add a latecomer", labelled("Who", who, hint), "Add", entry);
}

export function hide(desk) {
  const [place, hidden] = [nameField(), parts()];
  const giver = menu([["", "Nobody: they are new"], ...pairs(stillIn(desk).map(nameOf))], "");
  const body = [labelled("Where", place, "No post tells this."), hidden.element, labelled("Taken from", giver)];
  const entry = () => ({ do: "hide", place: place.value, who: giver.value, ...hidden.read() });
  return dialog(desk, "Hide parts in the city", body, "Hide", entry);
}

export function find(desk) {
  const { hidden } = desk.game.secrets;
  const stash = (each) => [each.place, stashText(each)];
  const names = stillIn(desk).map(nameOf);
  const [who, place] = [menu(pairs(names), names[0]), menu(hidden.map(stash), hidden[0].place)];
  const entry = () => ({ do: "find", who: who.value, place: place.value });
  return dialog(desk, "Parts found", [labelled("Who", who), labelled("Where", place)], "Hand them over", entry);
}
