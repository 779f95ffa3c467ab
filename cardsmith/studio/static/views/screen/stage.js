// The question at hand, with only the answers that the server allows; or else how it all ended.

import { background } from "../../api.js";
import { capital, counted, fill, h, labelled, set } from "../../dom.js";
import { recall, remember } from "../../memory.js";
import { ownKey, symbolKey } from "../table/key.js";
import { markCard } from "../table/marking.js";
import { actionOptions, advice, intellectOptions, optionButtons } from "../table/questions.js";
import { awardsPanel } from "./awards.js";
import { counter, tick } from "./fields.js";
import { reorder } from "./rulings.js";

const QUESTIONS = {
  "choose-action"(stage, question) {
    stage.choose(`${question.fighter}’s turn`, null, actionOptions(question));
  },

  "choose-intellect"(stage, question) {
    stage.choose("Use intellect?", capital(question.text), intellectOptions(question));
  },

  "choose-targets"(stage, { fighter, opponents }) {
    const ticks = opponents.map((name) =>
      tick(h("span", h("b", name), h("small.muted", ` life ${stage.run.fighter(name).life}`))),
    );
    const chosen = () => opponents.filter((_, place) => ticks[place].input.checked);
    const fields = h(
      ".targets",
      ticks.map(({ element }) => element),
    );
    stage.form(`Whom does ${fighter} attack?`, "Tick one, or several to split the roll.", fields, {
      action: "Attack",
      read: chosen,
      lacks: () => !chosen().length && "Nobody is ticked yet.",
    });
  },

  "choose-split"(stage, { text, successes, targets, defenses }) {
    const shares = targets.map((name, place) =>
      counter(name, { min: 0, max: successes, value: 0 }, `Defends with ${defenses[place]}.`),
    );
    const read = () => shares.map(({ value }) => value ?? 0);
    const lacks = () => {
      const left = read().reduce((rest, share) => rest - share, successes);
      return left !== 0 && (left > 0 ? `${left} more to give.` : `That is ${-left} too many.`);
    };
    const fields = h(
      ".targets",
      shares.map(({ element }) => element),
    );
    stage.form("Split the roll", `${capital(text)}.`, fields, { action: "Split", read, lacks });
  },

  "roll-dice"(stage, { text, fighter, dice, sides, success }) {
    const count = (_, successes) =>
      h(
        "button",
        {
          onclick: () => stage.answer(successes),
          "aria-label": counted(successes, "success", "successes"),
        },
        successes,
      );
    const faces = h("input", { inputmode: "decimal", autocomplete: "off", required: true });
    const onsubmit = (event) => {
      event.preventDefault();
      // A tablet's number pad has no space bar.
      const each = faces.value.match(sides < 10 ? /\d/g : /\d+/g) ?? [];
      stage.answer(each.map(Number), problem);
    };
    const problem = h("p.problem", { role: "alert" });
    stage.put(`${fighter} rolls ${counted(dice, "die", "dice")}`, `${capital(text)}.`, [
      h("p.hint", `How many show ${success}${success < sides ? " or more" : ""}?`),
      h(".counts", Array.from({ length: dice + 1 }, count)),
      h(
        "form.row.faces-typed",
        { onsubmit },
        labelled("Or type the faces", faces),
        h("button", { type: "submit" }, "Enter"),
      ),
      problem,
      h(
        ".row",
        stage.leave("Roll for me"),
        !stage.fight.round &&
          h("button", { onclick: () => reorder(stage.run) }, "Set the order myself"),
      ),
    ]);
  },

  async "choose-marking"(stage, question) {
    const corner = await stage.run.corner(question.fighter, stage.signal);
    stage.signal.throwIfAborted();
    const keys = [ownKey([corner]), symbolKey(corner.profile.symbols)];
    const beside = h(".stack", stage.controls, h(".row", stage.leave("Choose for me")), keys);
    stage.pending = h(".marking-place", corner.element, beside);
    stage.answer(await markCard(stage, corner, question, false));
  },
};

/** It stands for one question, and is to the marker what a bout is at the play table. */
export class Stage {
  controls = h(".controls");
  /** What `offer` will put on the page. The last question stays until then, so nothing jumps. */
  pending = this.controls;

  constructor(run, element, signal) {
    Object.assign(this, { run, element, signal, fight: run.fight });
    const kept = recall(`screen-draft ${run.path}`);
    this.record = { draft: kept?.version === this.fight.version ? kept.draft : "" };
  }

  async ask() {
    const { question, result } = this.fight;
    // Until this question is up, the last one must take no answer.
    for (const old of this.element.children) old.inert = true;
    if (!result) return QUESTIONS[question.kind](this, question);
    const verdict = ["The party wins", "The foes win"][result.winner] ?? "A draw";
    const words = [h("h2", { tabindex: -1 }, verdict), h("p", `${capital(result.text)}.`)];
    this.pending = h(".stack", this.controls, awardsPanel(this.run, this.signal));
    this.offer(h(".stack.result", words));
  }

  /** With a `problem` to show it in, a wrong answer stays there to be mended. */
  answer(answer, problem) {
    const entry = { do: "answer", answer };
    return this.run.press(entry, this.fight.version, problem);
  }

  leave(words) {
    return h(
      "button",
      { onclick: () => this.run.press({ do: "leave" }, this.fight.version) },
      words,
    );
  }

  put(title, words, parts) {
    const about = { role: "group", "aria-label": [title, words].filter(Boolean).join(". ") };
    this.offer(h(".stack.question", about, h("h2", title), words && h("p", words), parts));
  }

  choose(title, words, options) {
    this.put(title, words, [
      optionButtons(options, (answer) => this.answer(answer)),
      this.#helps(),
    ]);
  }

  /** `lacks()` says why `read()` would not do yet. */
  form(title, words, fields, { action, read, lacks }) {
    const [status, go] = [
      h("p.hint", { role: "status" }),
      h("button.primary", { type: "submit" }, action),
    ];
    const oninput = () => {
      fill(status, lacks());
      set(go, { "aria-disabled": Boolean(lacks()) });
    };
    const onsubmit = (event) => {
      event.preventDefault();
      if (!lacks()) this.answer(read());
    };
    oninput();
    this.put(title, words, [
      h("form.stack", { oninput, onsubmit }, fields, h(".row", go, status)),
      this.#helps(),
    ]);
  }

  #helps() {
    return h(".row", this.leave("Choose for me"), advice(this));
  }

  // What the marker uses.

  offer(content) {
    if (this.signal.aborted) return;
    fill(this.controls, content);
    fill(this.element, this.pending);
    // Focus stays on Undo, or wherever else it is at work.
    const active = document.activeElement;
    if (active !== document.body && active.id !== "view") return;
    const first = "button:not([tabindex]), input[type=checkbox], h2[tabindex]";
    (this.controls.querySelector(first) ?? this.element).focus({ preventScroll: true });
  }

  marking() {}

  keep({ draft }) {
    remember(`screen-draft ${this.run.path}`, { version: this.fight.version, draft });
  }

  hint() {
    const body = { path: this.run.path, version: this.fight.version };
    return background("/api/screen/hint", body, this.signal);
  }
}
