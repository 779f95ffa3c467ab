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
  /** The tournament as it was last read, and its file's state then. */
  #event;
  #eventDisk;
  main = [this.#sides, this.#ending, this.#form.element];

  constructor(root, file, signal) {
    super(root, file, signal, "fight");
    folder.addEventListener("change", () => this.game && this.#followTournament(), { signal });
  }

  /** The list's entry for the tournament that this is a match of. */
  get #tournament() {
    return folder.entries("tournament").find(({ event }) => event && event === this.game.event);
  }

  drawOwn(fight, before) {
    fill(this.now, fight.now);
    fill(this.#sides, fight.contestants.map((side) => sideCard(side, fight)));
    this.#followTournament();
    if (fight.version === before?.version) return;
    this.#form.element.hidden = fight.over;
    this.#drawEnding();
    if (!fight.over) return this.#form.open(fight.version);
    if (document.activeElement === document.body || this.#form.element.contains(document.activeElement)) this.post.focus();
  }

  #readTournament({ path }) {
    return post("/api/desk/tournament", { path }, this.signal);
  }

  async #followTournament() {
    const tournament = this.#tournament;
    const disk = tournament && tournament.path + tournament.disk;
    if (disk === this.#eventDisk) return;
    this.#eventDisk = disk;
    fill(this.tools, tournament && h("a.button", { href: address("desk", { file: tournament.path }) }, "The bracket"));
    const event = tournament && (await this.#readTournament(tournament).catch(() => null));
    if (disk !== this.#eventDisk) return;
    this.#event = event;
    this.secrets.showStashes(event?.secrets.hidden ?? []);
    this.#drawEnding();
  }

  #drawEnding() {
    const [fight, tournament] = [this.game, this.#tournament];
    const match = tournament && this.#event?.rounds.flatMap(({ matches }) => matches).find(({ key }) => key === fight.match);
    if (match && !match.open) {
      const held = `${tournament.name} has this match’s result: ${match.winner ?? "nobody"} won.`;
      const differs = !fight.over || (fight.winner ?? null) !== (match.winner ?? null);
      const words = differs ? `${held} For this fight to count, undo that in the bracket.` : held;
      return fill(this.#ending, panel(fight.over ? fight.description : "The match is decided", h("p", words)));
    }
    if (!fight.over) return fill(this.#ending);
    const record = async () => {
      const { version } = await this.#readTournament(tournament);
      await post("/api/desk/tournament/enter", { path: tournament.path, version, do: "won", fight: { path: this.path } });
      await goTo(tournament);
    };
    const words = fight.winner
      ? "Copy the post first. The bracket then takes the result, with any growth and wounds."
      : "In the bracket you can have it fought again, or name a winner.";
    const recorder = fight.winner && h("button.primary", { onclick: record }, "Record the win");
    fill(this.#ending, panel(fight.description, match && [h("p", words), recorder]));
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
