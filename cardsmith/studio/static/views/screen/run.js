// A saved fight on the screen. The file is the fight: each entry goes to it, and this shows it.

import { background, latest, post } from "../../api.js";
import { announce, capital, fill, h, isTyping, letterOf, set } from "../../dom.js";
import { faultList } from "../../editor.js";
import { address, entryOf, folder } from "../../folder.js";
import { nowAt } from "../../renames.js";
import { Corner } from "../table/corner.js";
import { Log } from "./log.js";
import { Roster } from "./roster.js";
import { bringIn, changeFighter, endFight, reorder } from "./rulings.js";
import { Stage } from "./stage.js";

const ELSEWHERE = "This fight was changed in another tab or in the terminal.";
const REFUSED = `${ELSEWHERE} Your entry was for the fight as it stood before, so it was not made.`;
const MORE_TURNS = 30;
const SLOW_MS = 700;

export class Run {
  /** What `/api/screen` last gave. */
  fight;
  #queue = Promise.resolve();
  #entering = false;
  #turns = MORE_TURNS;
  #disk;
  #corners = new Map();
  #title = h("h1");
  #round = h("p.now");
  #last = h("p.hint.last-entry");
  #tip = h("p.hint.tip", "Press a fighter to set its life or spirit, or to add a modifier.");
  #working = h("p.working", { role: "status" }, "The computer is thinking…");
  #notice = h(".stack", { role: "alert" });
  #stage = h("section.question-at-hand", { "aria-label": "The question at hand" });

  constructor(root, file, signal) {
    Object.assign(this, { root, file, signal, fresh: latest(signal) });
    this.roster = new Roster((name) => this.fight.result || changeFighter(this, name));
    this.log = new Log(this, () => {
      this.#turns += MORE_TURNS;
      this.#inTurn(async () => this.log.show(await this.#read()));
    });
    const tool = (words, work) => h("button", { onclick: () => work(this) }, words);
    this.undo = tool("Undo entry", () => this.#undo());
    this.tools = [
      tool("Bring in", bringIn),
      tool("Turn order", reorder),
      tool("End the fight", endFight),
    ];
  }

  get path() {
    return nowAt(this.file);
  }

  async open() {
    const { root, signal } = this;
    this.#disk = entryOf(this.path)?.disk;
    const heading = h(".heading", this.#title, this.#round);
    const bar = h(".bar", heading, h(".row", this.tools, this.undo), this.#last);
    const desk = h(".desk", h(".stack", this.#notice, this.#stage, this.#tip), this.log.element);
    fill(root, h(".run", bar, this.roster.element, desk)).classList.add("running");
    await this.#look();
    folder.addEventListener("change", () => this.#follow(), { signal });
    addEventListener("keydown", (event) => this.#shortcut(event), { signal });
  }

  /**
   * Save entries that were meant for the fight at `version`. Rejects if they are at fault, and
   * then nothing has changed.
   */
  enter(entries, version) {
    return this.#inTurn(async () => {
      const body = { path: this.path, version, entries, turns: this.#turns };
      const slow = setTimeout(() => this.#sayWorking(), SLOW_MS);
      // No signal: an entry that was made is saved, even if the GM goes to another page.
      const fight = await background("/api/screen/entries", body).finally(() => {
        clearTimeout(slow);
        this.#working.remove();
      });
      this.#tell(fight.stale && REFUSED);
      this.#show(fight);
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
      const outcome = error.status ? "was not entered" : "may not have been entered";
      this.#tell(`That ${outcome}: ${error.message}.`, "error");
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

  /** One call at a time, so that an older answer never hides a newer one. */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #read() {
    return post("/api/screen", { path: this.path, turns: this.#turns }, this.signal);
  }

  #follow() {
    const disk = entryOf(this.path)?.disk;
    if (disk === this.#disk) return;
    this.#disk = disk;
    this.#inTurn(() => this.#look());
  }

  async #look() {
    const broken = this.root.classList.contains("unreadable");
    try {
      const fight = await this.#read();
      if (!broken && fight.version === this.fight?.version) return;
      this.#tell(this.fight && !broken && ELSEWHERE);
      this.#show(fight);
    } catch (error) {
      if (error.status) return this.#cannotRead(error);
      if (!this.fight) throw error;
      this.#disk = null;
    }
  }

  #cannotRead({ message, faults }) {
    const errors = faults.filter(({ severity }) => severity === "error");
    const mend = h("a.button", { href: address("text", { file: this.path }) }, "Open its text");
    this.root.classList.add("unreadable");
    this.fresh();
    fill(this.#title, this.fight?.name ?? this.path);
    fill(
      this.#notice,
      h(
        ".notice.error.stack",
        h("p", "This fight cannot be opened. It will come back here once its file is in order."),
        errors.length ? faultList(errors) : h("p", capital(message)),
        h(".row", entryOf(this.path) && mend, h("a.button", { href: "#/screen" }, "Other fights")),
      ),
    );
  }

  /** The computer's first turns with a new pair of fighters can take some seconds. */
  #sayWorking() {
    (document.querySelector("dialog .ruling") ?? this.root).append(this.#working);
  }

  #tell(words, kind = "warning") {
    fill(this.#notice, words && h(`p.notice.${kind}`, words));
  }

  #show(fight) {
    if (this.signal.aborted) return;
    const before = this.fight;
    this.fight = fight;
    // After an undo, another latecomer may take the name of one that has gone.
    for (const name of this.#corners.keys()) if (!this.fighter(name)) this.#corners.delete(name);
    this.root.classList.remove("unreadable");
    fill(this.#title, fight.name);
    const turn = fight.result ? "over" : fight.turn && `${fight.turn}’s turn`;
    fill(this.#round, fight.round ? `Round ${fight.round}` : "Initiative", turn && ` · ${turn}`);
    fill(
      this.#last,
      `Saved in ${this.path}.`,
      fight.last_entry && ` Last entry: ${fight.last_entry}`,
    );
    set(this.undo, { "aria-disabled": !fight.last_entry });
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
      if (!signal.aborted) this.#tell(capital(error.message), "error");
    });
  }

  #undo() {
    if (this.fight.last_entry) this.press({ do: "undo" });
  }

  #shortcut(event) {
    const asked = (event.ctrlKey || event.metaKey) && !event.shiftKey && letterOf(event) === "z";
    if (!asked || event.repeat || isTyping(event) || document.querySelector("dialog")) return;
    event.preventDefault();
    if (this.fight) this.#undo();
  }
}
