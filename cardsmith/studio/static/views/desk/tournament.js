// A tournament on the desk: its bracket, its standings, and the wish.

import { post } from "../../api.js";
import { counted, fill, h, panel } from "../../dom.js";
import { address, folder } from "../../folder.js";
import { goTo } from "./beginning.js";
import { DeskEvent } from "./event.js";
import { addLatecomer, changeContestant, find, hide, recordResult } from "./tournament-dialogs.js";

const HOWS = { simulated: "Played by the computer", forfeit: "By forfeit", absent: "Both were absent" };

export class Tournament extends DeskEvent {
  #wish = h(".stack");
  #bracket = h(".bracket");
  #standings = h("tbody");
  #fights = "";
  main = [
    this.#wish,
    panel("The bracket", this.#bracket),
    panel(
      "Standings",
      h(
        "table.standings",
        h("thead", h("tr", ["Contestant", "Wins", "Boilers", "Gas tanks"].map(column), h("td"))),
        this.#standings,
      ),
    ),
  ];

  constructor(root, file, signal) {
    super(root, file, signal, "tournament");
    const onchange = () => this.game && this.#fights !== fightsKey() && this.#drawBracket();
    folder.addEventListener("change", onchange, { signal });
  }

  scopes() {
    const entries = this.game.standings.map(({ name }) => [`entry ${name}`, `${name}’s entry`]);
    return [...super.scopes(), ...entries];
  }

  drawOwn(game) {
    const tool = (words, work) => h("button", { onclick: () => work(this), "data-key": words }, words);
    fill(this.now, game.description);
    fill(
      this.tools,
      !game.over && [
        tool("Add a latecomer", addLatecomer),
        tool("Hide parts", hide),
        game.secrets.hidden.length > 0 && tool("Parts found", find),
      ],
    );
    fill(this.#wish, game.over && wish(game));
    this.#drawBracket();
    const order = (a, b) => (b.out_in_round ?? 1e6) - (a.out_in_round ?? 1e6) || b.boilers - a.boilers;
    fill(this.#standings, [...game.standings].sort(order).map((each) => this.#standing(each)));
    if (document.activeElement === document.body && game.stale === false) this.post.focus();
  }

  #drawBracket() {
    const { rounds, later_rounds: later, over } = this.game;
    this.#fights = fightsKey();
    const simulate = { onclick: () => this.press({ do: "simulate" }), "data-key": "round" };
    const round = ({ number, final, matches, bye }) =>
      h(
        "section.round",
        { "aria-label": `Round ${number}` },
        h("h3", final ? "The final" : `Round ${number}`),
        h("ul", matches.map((match) => this.#match(match)), bye && h("li.bye", h("b", bye), " has a bye")),
        matches.filter(({ open }) => open).length > 1 && h("button", simulate, "The computer plays the round"),
      );
    const toCome = (size, index) =>
      h(
        "section.round.to-come",
        h("h3", size === 2 ? "The final" : `Round ${rounds.length + index + 1}`),
        h("p.hint", `${counted(size, "contestant")}, ${size === 2 ? "yet to be known" : "drawn by lot"}`),
      );
    fill(this.#bracket, rounds.map(round), !over && later.map(toCome));
  }

  #match(match) {
    const { first, second, winner, how, open, key } = match;
    const fights = folder.entries("talos-fight").filter((entry) => entry.match === key);
    const fight = fights.find(({ over }) => !over) ?? fights.find(({ winner }) => winner);
    const side = (name) =>
      h(name === winner ? "p.won" : open ? "p" : "p.lost", h("b", name), name === winner && h("span.badge", "won"));
    const button = (selector, words, onclick) => h(selector, { onclick, "data-key": key + words }, words);
    const start = async () => {
      const body = { path: this.path, version: this.game.version, who: first };
      await goTo(await post("/api/desk/tournament/match", body));
    };
    const href = fight && address("desk", { file: fight.path });
    const link = (selector, words) => h(selector, { href, "data-key": key }, words);
    const record = () => this.press({ do: "won", fight: { path: fight.path } });
    const going = open && fight && !fight.over;
    return h(
      "li.match",
      { role: "group", "aria-label": `${first} against ${second}` },
      side(first),
      side(second),
      HOWS[how] && h("small.muted", HOWS[how]),
      open && fights.length > 0 && h("small.muted", `The fight: ${(fight ?? fights[0]).description}`),
      h(
        ".row",
        open && !fight && button("button.primary", fights.length ? "Fight again" : "Open the match", start),
        open && fight?.winner && button("button.primary", "Record the win", record),
        fight && (going ? link("a.button.primary", "Go on") : link("a.button", "See the fight")),
        open && button("button", "Result…", () => recordResult(this, match)),
      ),
    );
  }

  #standing(standing) {
    const { name, player, wins, boilers, gas_tanks: tanks, out_in_round: out } = standing;
    const facts = [
      player && `played by ${player}`,
      out ? `out in round ${out}` : standing.left_city && "has left the city",
      ...(out ? [] : [...standing.machines.map((machine) => `runs ${machine}`), ...(standing.wounds ?? [])]),
    ];
    const button = (words, label, onclick) => h("button", { onclick, "aria-label": label, "data-key": label }, words);
    const showEntry = () => this.retell(`entry ${name}`).then(() => this.post.focus());
    return h(
      out ? "tr.out" : "tr",
      h("th", { scope: "row" }, name, h("small.muted", facts.filter(Boolean).join(", "))),
      [wins, boilers, tanks].map((number) => h("td", String(number))),
      h(
        "td",
        h(
          ".row.end",
          button("Entry", `${name}’s entry`, showEntry),
          button("Change…", `Change ${name}`, () => changeContestant(this, standing)),
        ),
      ),
    );
  }
}

const column = (title) => h("th", { scope: "col" }, title);
const fightsKey = () => folder.entries("talos-fight").map(({ path, disk }) => path + disk).join();

function wish({ champion, wish }) {
  const title = champion ? `${champion} wins the wish` : "The wish goes unclaimed";
  const words = champion ? wish || "The entry does not say what it is." : "Nobody is left in the city.";
  const element = panel(title, h("p", { dir: "auto" }, words));
  element.classList.add("wish");
  return element;
}
