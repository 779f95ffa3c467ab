// A person marks a card: a path, its combos and its taunts. The server says what is allowed.
// A marking is secret, so it is told only in the marker and on the card, never in a toast.

import { capital, counted, fill, h, labelled, set, useStyles } from "../../dom.js";
import { picture } from "../../picture.js";
import { narrowed } from "./guide.js";
import { hintPanel, makes } from "./hints.js";

await useStyles(import.meta.url);

/** Resolves to the marking, once it is locked in. `lastWord` says whether that reveals both. */
export function markCard(bout, corner, decision, lastWord) {
  return new Promise((resolve, reject) => {
    bout.signal.addEventListener("abort", () => reject(bout.signal.reason));
    new Marker(bout, corner, decision, lastWord, resolve).begin().catch(reject);
  });
}

class Marker {
  #queue = Promise.resolve();
  #state = { marking: "" };
  #status = h("p.status");
  #path = h(".path");
  #extras = h(".stack");
  #refusal = h("p.problem.refusal", { role: "alert" });
  #spoken = h("p.unseen", { role: "status" });
  #hints = h(".hints.stack");
  // In a narrow window the path lies under the card, and out of sight.
  #toPath = h("button.small.to-path", { onclick: () => this.#goToPath() });
  #locking = new AbortController();
  #clean;

  constructor(bout, corner, decision, lastWord, resolve) {
    Object.assign(this, { bout, corner, decision, resolve });
    this.symbols = corner.symbols(decision.side);
    this.signal = AbortSignal.any([bout.signal, this.#locking.signal]);
    const onclick = () => this.#step(() => this.#finish());
    this.done = h("button.primary", { onclick }, lastWord ? "Reveal!" : "Lock in");
  }

  async begin() {
    const { corner, decision } = this;
    const { draft } = this.bout.record;
    const onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || !["Backspace", "+"].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "+") this.#step(() => this.#loop(this.#state.loops.at(-1)));
      else this.#undo();
    };
    this.#state = await this.#look({});
    this.#clean = this.#state.card;
    this.#show();
    corner.element.addEventListener("keydown", onkeydown, { signal: this.signal });
    corner.marker = {
      onbox: (box) => this.#step(() => this.#send({ box }, true)),
      onshut: (box) => this.#step(() => this.#tryShut(box)),
    };
    const undo = { onclick: () => this.#undo(), title: "Backspace", "data-repeats": true };
    const tools = h(
      ".row",
      h("button", undo, "Undo"),
      !decision.step && h("button", { onclick: () => this.#hint() }, "Hint"),
      this.done,
    );
    const title = h("h2", decision.side === "offense" ? "Mark your attack" : "Mark your defense");
    const parts = [title, h("p", capital(decision.text) + "."), this.#path, this.#extras];
    const status = h(".row.spread", this.#status, this.#toPath);
    const prompt = h(".stack.prompt", status, this.#refusal, tools, this.#hints);
    this.bout.offer(h(".stack.marker", { onkeydown }, parts, prompt, this.#spoken));
    this.bout.marking(corner);
    this.#focus();
    if (draft) this.#choose(draft, true);
  }

  /** One at a time, so that quick clicks build on each other. */
  #step(work) {
    this.#queue = this.#queue
      .then(() => this.signal.aborted || work())
      .catch((error) => this.#refuse(error.message));
  }

  #refuse(words) {
    fill(this.#refusal, capital(words));
  }

  /** The click before it may have opened this box since. */
  #tryShut(box) {
    const { next } = this.#state;
    if (next.includes(box)) return this.#send({ box }, true);
    if (!next.length) this.#refuse("No more boxes can be marked. Press Undo to change the path.");
    else if (this.decision.step) this.#refuse(`This lesson takes ${next[0]}, the glowing box.`);
    else this.#refuse(`Box ${box} cannot come next. Your path may go to ${next.join(" or ")}.`);
  }

  #undo() {
    this.#step(() => {
      const last = this.#state.steps.at(-1);
      return last && this.#send({ box: last.box }, true);
    });
  }

  #loop(loop) {
    if (loop?.refusal) this.#refuse(loop.refusal);
    else if (loop) return this.#send({ marking: loop.marking });
  }

  #choose(marking, focus) {
    this.#step(() => this.#send({ marking }, focus));
  }

  /** The card under some marking, and what may follow. */
  async #look(change) {
    const { side, allowance, situation } = this.decision;
    const spirit = side === "offense" ? situation.attacker_spirit : situation.defender_spirit;
    const delay = side === "defense" ? situation.delay : 0;
    const { successes, taken, combos } = allowance;
    const request = { side, successes, taken, combos, spirit, delay };
    const state = await this.corner.draw({ ...request, marking: this.#state.marking, ...change });
    return narrowed(state, this.decision.step);
  }

  async #send(change, focus) {
    this.#state = await this.#look(change);
    this.bout.keep({ draft: this.#state.marking });
    fill(this.#refusal);
    this.#show();
    const { marking, moves } = this.#state;
    fill(this.#spoken, `${marking || "Nothing"} marked. `, makes(moves), this.#status.textContent);
    if (focus) this.#focus();
  }

  #show() {
    const { card, steps, next, loops, taunts, moves, lacks } = this.#state;
    const { symbols } = this;
    const states = {};
    for (const { name, symbol } of card.boxes) {
      const place = steps.findIndex((step) => step.box === name);
      if (place >= 0) states[name] = { disabled: false, note: `marked ${place + 1}` };
      else if (next.includes(name))
        states[name] = { disabled: false, look: "offered", note: symbols[symbol].meaning };
      else if (this.decision.allowance.taken.includes(name))
        states[name] = { look: "dim", note: "marked against another opponent" };
    }
    this.corner.show(card, states);
    const left = this.decision.allowance.successes - steps.length;
    fill(
      this.#path,
      steps.map((step, index) => this.#stepTile(step, steps[index - 1])),
      Array.from({ length: next.length ? left : 0 }, () => h("span.slot")),
    );
    const more = `Pick a glowing box: ${counted(left, "success", "successes")} to mark.`;
    const ended = left ? "The path ends here, and the rest is lost." : "All marked.";
    fill(this.#status, next.length ? more : (lacks ?? ended));
    const dry = steps.filter((step) => step.blank);
    const unless = dry.some((step) => step.absorb_before) ? ", unless you absorb some first" : "";
    const amount = dry.some(({ cost }) => cost > 1) ? "Too little" : "No";
    const boxes = dry.map((step) => step.box).join(" or ");
    const lack = `${amount} spirit is left for ${boxes}${unless}.`;
    fill(
      this.#extras,
      moves.length > 0 && h("p.makes", makes(moves)),
      dry.length > 0 && h("p.problem", lack),
      loops.length > 0 && h("p.hint", this.#comboRule()),
      taunts.map((taunt) => this.#tauntMenu(taunt)),
    );
    const choices = [loops.length && "Combos", taunts.length && "Taunts"].filter(Boolean);
    set(fill(this.#toPath, choices.join(" · "), " ↓"), { hidden: !choices.length });
    set(this.done, { "aria-disabled": next.length > 0 || Boolean(lacks) });
  }

  #goToPath() {
    this.#path.scrollIntoView({ block: "center" });
    const first = this.#path.querySelector("button") ?? this.#extras.querySelector("select");
    first.focus({ preventScroll: true });
  }

  #comboRule() {
    const { chain, combos } = this.decision.allowance;
    const limits = `${counted(combos, "combo")} of up to ${chain}`;
    return `Press + to loop attacks into a combo (${limits}). It lands whole on its last beat, and a counter on any beat breaks it.`;
  }

  #stepTile({ box, symbol, blank }, before) {
    const { icon, label } = this.symbols[symbol];
    const latest = () => this.#state.loops.find(({ boxes }) => boxes[1] === box);
    const [loop, onclick] = [latest(), () => this.#step(() => this.#loop(latest()))];
    const joint = loop
      ? h(
          "button.loop",
          {
            onclick,
            title: loop.refusal,
            "aria-label": `Loop ${before.box} and ${box}`,
            "aria-pressed": loop.on,
            "aria-disabled": Boolean(loop.refusal),
            "data-key": `loop-${box}`,
          },
          "+",
        )
      : before && h("span.then", { "aria-hidden": true }, "›");
    return [joint, h(blank ? ".step.blank" : ".step", picture(icon, label), h("small", box))];
  }

  #tauntMenu({ box, traits }) {
    // A click may still be on its way, so the marking is looked up when this one's turn comes.
    const onchange = ({ target: { selectedIndex } }) =>
      this.#step(() => {
        const taunt = this.#state.taunts.find((taunt) => taunt.box === box);
        return taunt && this.#send({ marking: taunt.traits[selectedIndex].marking });
      });
    const options = traits.map(({ trait, dice, chosen }) =>
      h(
        "option",
        { value: trait, selected: chosen },
        `${capital(trait)}: ${counted(dice, "die", "dice")}`,
      ),
    );
    const menu = h("select", { onchange, "data-key": `taunt-${box}` }, options);
    return labelled(`Taunt at ${box} with`, menu, traits.find(({ chosen }) => chosen)?.effect);
  }

  #focus() {
    const [box] = this.#state.next;
    if (box) this.corner.card.focus(box);
    else if (this.#state.lacks) this.#path.querySelector("[aria-pressed=false]").focus();
    else this.done.focus();
  }

  /** It does not join the queue: a slow hint must not hold up the marking. */
  async #hint() {
    const { card } = this.corner;
    fill(this.#hints, h("p.hint", "Thinking…"));
    try {
      const { hint, caveats } = await this.bout.hint();
      const drawn = async (line) => ({ ...line, ...(await this.#look({ marking: line.marking })) });
      const lines = await Promise.all(hint.map(drawn));
      this.signal.throwIfAborted();
      const close = (marking) => {
        fill(this.#hints);
        card.trace([]);
        if (marking) this.#choose(marking, true);
        else this.#focus();
      };
      const handlers = { ontrace: (steps) => card.trace(steps), onclose: close };
      fill(this.#hints, hintPanel(lines, caveats, this.symbols, handlers));
      this.#hints.querySelector("input, button").focus({ preventScroll: true });
      card.element.querySelector(".traced:last-child").scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (error.name === "AbortError") return;
      fill(this.#hints);
      this.#refuse(error.message);
    }
  }

  /** The card is wiped at once, with no call that could be slow or fail. */
  #finish() {
    if (this.#state.next.length || this.#state.lacks) return this.#focus();
    const { corner } = this;
    this.#locking.abort();
    corner.marker = null;
    corner.card.clear();
    corner.show(this.#clean);
    this.resolve(this.#state.marking);
  }
}
