// One fight: ask the server how far it has got, show what happened, and put its question.

import { latest } from "../../api.js";
import { announce, capital, choices, fill, h, set } from "../../dom.js";
import { recall, remember } from "../../memory.js";
import { replay } from "./calls.js";
import { Corner } from "./corner.js";
import { Guide } from "./guide.js";
import { callout, lifeBar } from "./hud.js";
import { ownKey, symbolKey } from "./key.js";
import { decide, optionButtons, showResult } from "./questions.js";
import { playScene, spoken, wordsFor } from "./scenes.js";
import { fightNotes } from "./seats.js";

// How long each pause lasts, as a share of its usual length.
const PACES = { slow: 2, normal: 1, fast: 0.4, instant: 0 };

export class Bout {
  guide = new Guide();
  round = 0;
  #told = 0;
  #pace = recall("table-pace", "normal");
  #skipping = false;
  #resuming = false;
  #unread = false;
  #unspoken = [];
  #owed = null;
  #hinting;
  #wake = () => {};
  #round = h("b", "–");
  #controls = h(".controls");
  #beats = h("ol.beats", { "aria-label": "This turn" });
  #log = h("ol.log", { tabindex: 0, "aria-label": "The whole fight" });
  #callout = callout();
  #seed = h("span.hint");

  /**
   * `record` is all that brings the fight back: `seats`, `seed`, the `answers` so far, how many
   * events have been `seen` to their end, and the `draft` of a marking.
   */
  constructor(root, record, signal, leave) {
    this.record = { answers: [], seen: 0, draft: "", ...record };
    this.#hinting = latest(signal);
    Object.assign(this, { root, signal, leave });
    this.corners = record.seats.map((seat, index) =>
      Object.assign(new Corner(index, seat, signal), { bar: lifeBar(index) }),
    );
    this.people = this.corners.filter(({ seat }) => seat.player === "person");
    signal.addEventListener("abort", () => this.#wake());
  }

  /** Resolves, once the fight is over, to whether a rematch is wanted. */
  async play() {
    fill(this.root, h("h1", "Get ready…"));
    let [news] = await Promise.all([this.#ask(), ...this.corners.map((corner) => corner.learn())]);
    this.success = news.success;
    const title = news.events[0].corners.map(({ name }) => name).join(" against ");
    this.keep({ seed: news.seed, design: news.design, title });
    this.#resuming = this.record.seen > 0;
    await this.#lay(news);
    for (;;) {
      await this.#show(news.events);
      if (!news.decision) return this.#finish(news.events.at(-1));
      const answer = await decide(this, news.decision);
      // A hint that is still on its way is for the question just answered.
      this.#hinting();
      this.keep({ answers: [...this.record.answers, answer], draft: "" });
      this.marking(null);
      this.wait();
      news = await this.#ask();
    }
  }

  #ask(more = {}, signal = this.signal) {
    const { seed, design, answers } = this.record;
    const seats = this.record.seats.map(({ texts, ...seat }) => seat);
    const unsaved = Object.assign({}, ...this.record.seats.map(({ texts }) => texts));
    return replay({ seats, unsaved, seed, design, answers, since: this.#told, ...more }, signal);
  }

  async #lay({ seed, figures, events: [{ corners }] }) {
    const [left, right] = this.corners;
    for (const corner of this.corners) {
      corner.name = corners[corner.index].name;
      corner.bar.showFigures(corner.name, figures[corner.index]);
    }
    await this.turnUp([left.name, "offense"], [right.name, "offense"]);
    for (const { element, seat } of this.corners)
      if (seat.texts) element.append(fightNotes(seat, this.signal));
    const setPace = (pace) => {
      remember("table-pace", (this.#pace = pace));
      this.#wake();
    };
    const paces = Object.keys(PACES).map((pace) => [pace, capital(pace)]);
    const keys = [ownKey(this.corners), symbolKey(left.profile.symbols)];
    const stage = h(".stage", this.#controls, this.#beats, keys);
    this.arena = h(".arena", left.element, stage, right.element, this.#callout.element);
    fill(
      this.root,
      h("h1.unseen", this.record.title),
      h(".hud", left.bar.element, h(".round", h("small", "Round"), this.#round), right.bar.element),
      this.guide.element,
      this.arena,
      h(
        ".row.spread.foot",
        choices("Pace", paces, this.#pace, setPace),
        h(
          ".row",
          fill(this.#seed, `Seed ${seed}`),
          h("button", { onclick: () => this.leave() }, "Leave the fight"),
        ),
      ),
      h("details.panel", h("summary", "The fight so far"), this.#log),
    );
  }

  async #show(events) {
    for (const event of events) {
      if (this.#resuming && this.#told >= this.record.seen) await this.#catchUp();
      if (!this.#resuming) this.#busy();
      this.#log.append(h(`li.${event.kind}`, wordsFor(event)));
      // The next turn's bars and words must not give it away while the last is being read.
      if (event.kind === "turn-began") await playScene(this, event);
      const quietly = this.#resuming;
      for (const { bar, index } of this.corners) bar.show(event.corners[index], { quietly });
      this.#unspoken.push(wordsFor(event));
      if (event.kind !== "turn-began") await playScene(this, event);
      this.#told += 1;
      if (!this.#resuming) this.keep({ seen: this.#told });
    }
    this.#skipping = false;
    await this.#catchUp();
    this.#speak();
  }

  /** Bring the cards up to the events that were hurried past. */
  async #catchUp() {
    this.#resuming = false;
    if (this.#owed) await this.#draw(this.#owed);
  }

  /** Only when the table stands still: words that are replaced at once are never heard. */
  #speak() {
    const words = this.#unspoken.splice(0);
    if (words.length) announce(spoken(words));
  }

  /** While events play, the only thing to press is Skip. It keeps the keyboard's place too. */
  #busy() {
    const onclick = () => {
      this.#skipping = true;
      this.#wake();
    };
    if (this.#controls.querySelector(".skip-scenes")) return;
    this.offer(h("button.skip-scenes", { onclick }, "Skip"), true);
  }

  #finish(ended) {
    this.keep({ over: true });
    return showResult(this, ended);
  }

  // What scenes and questions use.

  /** Note a change in the record, so that a reload comes back to this very place. */
  keep(changes) {
    this.signal.throwIfAborted();
    remember("table-fight", Object.assign(this.record, changes));
  }

  /** The waiting decision, with its `hint`. It is dropped once the decision is made. */
  async hint() {
    return (await this.#ask({ hint: true }, this.#hinting())).decision;
  }

  /** Take a question off the table once it is answered. */
  wait() {
    this.offer(h("p.waiting.hint", { tabindex: -1 }, "One moment…"), true);
  }

  /** `options` are those of `optionButtons`, and `more` goes under them. */
  choose(title, words, options, { kind = "question", more } = {}) {
    this.#speak();
    return new Promise((resolve, reject) => {
      this.signal.addEventListener("abort", () => reject(this.signal.reason));
      const buttons = optionButtons(options, resolve);
      const about = { role: "group", "aria-label": [title, words].filter(Boolean).join(". ") };
      const parts = [title && h("h2", title), words && h("p", words), buttons];
      this.offer(h(`.stack.${kind}`, about, parts, more), true);
    });
  }

  get hurried() {
    return this.#resuming || this.#skipping || !PACES[this.#pace];
  }

  corner(name) {
    return this.corners.find((corner) => corner.name === name);
  }

  /** Put something in the controls. Focus follows, unless it is busy elsewhere on the page. */
  offer(content, focus = false) {
    const active = document.activeElement;
    const free = !this.root.contains(active) || this.arena.contains(active);
    fill(this.#controls, content);
    if (focus && free)
      this.#controls.querySelector("button, [tabindex]").focus({ preventScroll: true });
  }

  marking(corner) {
    set(this.arena, { "data-marking": corner?.index });
    if (!corner) this.arena.scrollIntoView({ block: "nearest" });
  }

  /** Each of `cards` is [name, side, marking, delay]. In a hurry, only the last pair is drawn. */
  async turnUp(...cards) {
    const later = this.arena && (this.#resuming || (this.hurried && !this.people.length));
    if (later) this.#owed = cards;
    else await this.#draw(cards);
  }

  async #draw(cards) {
    this.#owed = null;
    await Promise.all(cards.map(([name, ...card]) => this.corner(name).turnUp(...card)));
  }

  showRound() {
    fill(this.#round, this.round);
  }

  tell(row) {
    this.#unread = true;
    this.#beats.append(row);
    this.#beats.scrollTop = this.#beats.scrollHeight;
  }

  clear() {
    this.#unread = false;
    if (this.#resuming) this.#unspoken = this.#unspoken.slice(-1);
    fill(this.#beats);
    for (const corner of this.corners) corner.roll();
  }

  /** Let a person read what happened before the table is cleared for what comes next. */
  async nextScene(label, { clear = true } = {}) {
    if (this.#unread && this.people.length && !this.#resuming) {
      await this.choose(null, null, [[true, "Continue", label]]);
      this.#skipping = false;
      this.#busy();
    } else if (this.#unread) await this.pause(1200);
    if (clear) this.clear();
  }

  async flash(words, kind, milliseconds) {
    if (!this.hurried) this.#callout.flash(words, kind);
    await this.pause(milliseconds);
  }

  async pause(milliseconds) {
    if (!this.hurried) {
      if (milliseconds) this.#speak();
      await new Promise((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, milliseconds * PACES[this.#pace]);
      });
    }
    this.signal.throwIfAborted();
  }
}
