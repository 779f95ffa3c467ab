// A saved fight on the screen. The file is the fight: each entry goes to it, and this shows it.

import { background, latest, post } from "../../api.js";
import { announce, capital, fill, h, set } from "../../dom.js";
import { KeptGame } from "../../kept-game.js";
import { Corner } from "../table/corner.js";
import { Log } from "./log.js";
import { Roster } from "./roster.js";
import { bringIn, changeFighter, endFight, reorder } from "./rulings.js";
import { Stage } from "./stage.js";

const MORE_TURNS = 30;
const SLOW_MS = 700;

export class Run extends KeptGame {
  #entering = false;
  #turns = MORE_TURNS;
  #corners = new Map();
  #round = h("p.now");
  #last = h("p.hint.last-entry");
  #tip = h("p.hint.tip", "Press a fighter to set its life or spirit, or to add a modifier.");
  #working = h("p.working", { role: "status" }, "The computer is thinking…");
  #stage = h("section.question-at-hand", { "aria-label": "The question at hand" });

  constructor(root, file, signal) {
    super(root, file, signal, { noun: "fight", lobby: "#/screen" });
    this.fresh = latest(signal);
    this.roster = new Roster((name) => this.fight.result || changeFighter(this, name));
    this.log = new Log(this, () => {
      this.#turns += MORE_TURNS;
      this.inTurn(async () => this.log.show(await this.read()));
    });
    const tool = (words, work) => h("button", { onclick: () => work(this) }, words);
    this.undoer = tool("Undo entry", () => this.undo());
    this.tools = [
      tool("Bring in", bringIn),
      tool("Turn order", reorder),
      tool("End the fight", endFight),
    ];
  }

  /** What `/api/screen` last gave. */
  get fight() {
    return this.game;
  }

  async open() {
    const heading = h(".heading", this.title, this.#round);
    const bar = h(".bar", heading, h(".row", this.tools, this.undoer), this.#last);
    const desk = h(".desk", h(".stack", this.notice, this.#stage, this.#tip), this.log.element);
    fill(this.root, h(".run", bar, this.roster.element, desk)).classList.add("running");
    await this.follow();
  }

  /**
   * Save entries that were meant for the fight at `version`. Rejects if they are at fault, and
   * then nothing has changed.
   */
  enter(entries, version) {
    return this.inTurn(async () => {
      const body = { path: this.path, version, entries, turns: this.#turns };
      const slow = setTimeout(() => this.#sayWorking(), SLOW_MS);
      // No signal: an entry that was made is saved, even if the GM goes to another page.
      const fight = await background("/api/screen/entries", body).finally(() => {
        clearTimeout(slow);
        this.#working.remove();
      });
      this.entered(fight);
    });
  }

  /** The same for a button. If it has a `problem` for a refusal, the question stays as it is. */
  async press(entry, version = this.fight.version, problem = null) {
    if (this.#entering) return;
    this.#entering = true;
    set(this.#stage, { "aria-busy": true });
    try {
      await this.enter([entry], version);
      if (!this.signal.aborted) scrollTo(0, 0);
    } catch (error) {
      if (problem) return fill(problem, capital(error.message));
      this.failed(error);
      this.#ask();
    } finally {
      this.#entering = false;
      set(this.#stage, { "aria-busy": null });
    }
  }

  fighter(name) {
    return this.fight.fighters.find((fighter) => fighter.name === name);
  }

  /** A fighter's card and symbols, as the play table has them. */
  async corner(name, signal = this.signal) {
    const { side, like } = this.fighter(name);
    const seat = { source: { path: this.path, fighter: like }, texts: {} };
    const corner = Object.assign(new Corner(side === "party" ? 0 : 1, seat, signal), { name });
    if (!this.#corners.has(like)) {
      const first = new Corner(corner.index, seat, this.signal);
      const learnt = first.learn().then(() => first.profile);
      this.#corners.set(like, learnt);
      learnt.catch(() => this.#corners.delete(like));
    }
    return Object.assign(corner, { profile: await this.#corners.get(like) });
  }

  read() {
    return post("/api/screen", { path: this.path, turns: this.#turns }, this.signal);
  }

  cannotRead(error) {
    this.fresh();
    super.cannotRead(error);
  }

  /** The computer's first turns with a new pair of fighters can take some seconds. */
  #sayWorking() {
    (document.querySelector("dialog .ruling") ?? this.root).append(this.#working);
  }

  draw(fight, before) {
    // After an undo, another latecomer may take the name of one that has gone.
    for (const name of this.#corners.keys()) if (!this.fighter(name)) this.#corners.delete(name);
    const turn = fight.result ? "over" : fight.turn && `${fight.turn}’s turn`;
    fill(this.#round, fight.round ? `Round ${fight.round}` : "Initiative", turn && ` · ${turn}`);
    fill(
      this.#last,
      `Saved in ${this.path}.`,
      fight.last_entry && ` Last entry: ${fight.last_entry}`,
    );
    set(this.undoer, { "aria-disabled": !fight.last_entry });
    this.#tip.hidden = Boolean(fight.result);
    for (const tool of this.tools) tool.disabled = Boolean(fight.result);
    this.roster.show(fight, { quietly: !before });
    const news = this.log.show(fight);
    if (before && news) announce(news);
    this.#ask();
  }

  #ask() {
    const signal = this.fresh();
    new Stage(this, this.#stage, signal).ask().catch((error) => {
      if (!signal.aborted) this.tell(capital(error.message), "error");
    });
  }

  undo() {
    if (this.fight.last_entry) this.press({ do: "undo" });
  }
}
