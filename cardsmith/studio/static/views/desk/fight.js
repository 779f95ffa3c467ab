// A fight on the desk: how both sides stand, and the form for the next call.

import { post } from "../../api.js";
import { capital, fill, h, panel } from "../../dom.js";
import { address, folder } from "../../folder.js";
import { goTo } from "./beginning.js";
import { CallForm } from "./call-form.js";
import { DeskEvent } from "./event.js";

export class Fight extends DeskEvent {
  #sides = h(".pair.sides");
  #ending = h(".stack");
  #form = new CallForm(this);
  main = [this.#sides, this.#ending, this.#form.element];

  constructor(root, file, signal) {
    super(root, file, signal, "fight");
  }

  /** The list's entry for the tournament that this is a match of. */
  get #tournament() {
    return folder.entries("tournament").find(({ event }) => event && event === this.game.event);
  }

  drawOwn(fight, before) {
    const tournament = this.#tournament;
    const back = tournament && { href: address("desk", { file: tournament.path }), "data-key": "back" };
    fill(this.tools, back && h("a.button", back, "The bracket"));
    fill(this.now, fight.now);
    fill(this.#sides, fight.contestants.map((side) => sideCard(side, fight)));
    if (fight.version === before?.version) return;
    this.#form.element.hidden = fight.over;
    fill(this.#ending);
    if (fight.over) this.#showEnding(fight, tournament);
    else this.#form.open(fight.version);
  }

  async #showEnding(fight, tournament) {
    const read = () => post("/api/desk/tournament", { path: tournament.path }, this.signal);
    const held = tournament && (await read().catch(() => null));
    if (this.game.version !== fight.version) return;
    const match = held?.rounds.flatMap(({ matches }) => matches).find(({ key }) => key === fight.match);
    const record = async () => {
      const { path } = tournament;
      const entry = { path, version: (await read()).version, do: "won", fight: { path: this.path } };
      await post("/api/desk/tournament/enter", entry);
      await goTo(tournament);
    };
    const words = !match?.open
      ? match && `${tournament.name} has this match’s result.`
      : fight.winner
        ? "Copy the post first. The bracket then takes the result, with any growth and wounds."
        : "In the bracket you can have it fought again, or name a winner.";
    const recorder = match?.open && fight.winner && h("button.primary", { onclick: record }, "Record the win");
    fill(this.#ending, panel(fight.description, words && h("p", words), recorder));
    if (document.activeElement === document.body) this.post.focus();
  }
}

function sideCard(side, { limits, next }) {
  const { name, momentum, stamina } = side;
  const steps = Array.from({ length: 2 * limits.momentum + 1 }, (_, at) => at - limits.momentum);
  const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));
  const track = (label, figure, cells) =>
    h(".track", h("span", label), h("b", figure), h("span.cells", { "aria-hidden": true }, cells));
  const lit = (step) => step === 0 || (step * momentum > 0 && Math.abs(step) <= Math.abs(momentum));
  const tone = (step) => (step < 0 ? ".low" : step > 0 ? ".high" : "");
  const ability = ({ name, text }) => h("p.hint", h("b", name), text && `: ${text}`);
  return h(
    "section.panel.contestant",
    { "aria-label": name, "aria-current": next.includes(name) || null },
    h("h2", name),
    track("Momentum", signed(momentum), steps.map((step) => h(lit(step) ? `i.on${tone(step)}` : "i"))),
    track(
      "Stamina",
      String(stamina),
      Array.from({ length: limits.stamina }, (_, at) => h(at < stamina ? "i.on.high" : "i")),
    ),
    h(
      ".states",
      side.harm.map((words) => h("span.badge.error", words)),
      side.states.map((words) => h("span.badge.warning", words)),
    ),
    h(
      "details",
      h("summary.hint", "Stats and abilities"),
      h("p.hint", capital(Object.entries(side.stats).map((pair) => pair.join("\u00a0")).join(", "))),
      side.abilities.map(ability),
    ),
  );
}
