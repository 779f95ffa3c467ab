// The form for the next call. After each change the server says what is legal, and the odds.

import { post } from "../../api.js";
import { capital, fill, h, labelled, panel, set } from "../../dom.js";
import { CONTROLS } from "../../form/controls.js";
import { fieldParts } from "../../form/fields.js";
import { Parts } from "../../form/parts.js";
import { recall, remember } from "../../memory.js";

export class CallForm {
  #fight;
  #version;
  /** What the GM has chosen or typed, by field. */
  #answers = {};
  /** What the server last gave. */
  #shown;
  #asking = Promise.resolve();
  #turns = CONTROLS.radios(() => this.#choose(this.#turns));
  #rulings = CONTROLS.select(() => this.#choose(this.#rulings));
  #groups = new Parts(h(".groups"), ({ slot }) => slot, () => groupPart(this));
  #note = h("textarea", { rows: 2, dir: "auto", oninput: () => this.#keep() });
  #odds = h(".odds", { role: "status" });
  #about = h("p.hint");
  // The second half of a double click would roll the next turn, which nobody has chosen.
  #button = h("button.primary", { type: "submit", onclick: (event) => event.detail > 1 && event.preventDefault() });
  #problem = h("p.problem", { role: "alert" });

  constructor(fight) {
    this.#fight = fight;
    const auto = (words, count) => h("button", { onclick: () => fight.press({ do: "auto", count }) }, words);
    const form = h(
      "form.form.stack",
      { novalidate: true, onsubmit: (event) => this.#submit(event), onkeydown: (event) => this.#key(event) },
      h(
        ".sorts",
        set(this.#turns.input, { "aria-label": "What happens" }),
        set(this.#rulings.input, { "aria-label": "A ruling" }),
      ),
      this.#about,
      this.#groups.element,
      labelled("Your narration", this.#note),
      h(".foot", this.#odds, this.#problem, this.#button),
    );
    const computer = h("details", h("summary", "Let the computer play"));
    computer.append(h(".row", auto("One call", 1), auto("The rest of the fight")));
    this.element = panel("The next call", form, computer);
  }

  /** Choices are for one version of the fight. Narration is kept until it has been entered. */
  open(version) {
    const held = recall(this.#place, {});
    this.#version = version;
    this.#answers = held.version === version ? held.answers : {};
    this.#note.value = held.note ?? "";
    return this.#ask("disk");
  }

  /** As an open file's `edit`, which is what the fields call. */
  edit(request) {
    for (const { keys: [name], value } of request()?.fields ?? []) {
      // The rest was chosen for somebody else.
      if (name === "who") this.#answers = { call: this.#shown.call };
      this.#answers[name] = value;
    }
    return this.#ask();
  }

  get #place() {
    return `call ${this.#fight.path}`;
  }

  #keep() {
    remember(this.#place, { version: this.#version, answers: this.#answers, note: this.#note.value });
  }

  #choose(control) {
    this.#answers = { call: control.read() ?? undefined };
    this.#ask("disk");
  }

  #ask(cause) {
    this.#keep();
    const { path, signal } = this.#fight;
    const asking = post("/api/desk/fight/form", { path, answers: this.#answers }, signal).then(
      (form) => asking === this.#asking && form.version === this.#version && this.#show(form, cause),
      (error) => asking === this.#asking && !signal.aborted && this.#refuse(error.message),
    );
    set(this.element, { "aria-busy": true });
    return (this.#asking = asking);
  }

  #show(form, cause) {
    const focused = this.element.contains(document.activeElement);
    this.#shown = form;
    this.#turns.show({ options: form.turns, value: form.call });
    const ruling = form.rulings.find(({ value }) => value === form.call);
    this.#rulings.show({ options: form.rulings, value: ruling?.value, blank: "A ruling…" });
    this.#rulings.input.classList.toggle("chosen", Boolean(ruling));
    this.#groups.update(form.groups, { placed: new Map(), cause });
    fill(this.#odds, form.odds?.map(chance));
    fill(this.#about, form.about).hidden = !form.about;
    fill(set(this.#button, { "aria-disabled": Boolean(form.problem) }), form.button);
    this.#refuse(form.problem);
    if (focused && !this.element.contains(document.activeElement)) this.#focus();
  }

  #refuse(problem) {
    fill(this.#problem, problem && `${capital(problem)}.`);
    set(this.element, { "aria-busy": null });
  }

  #focus() {
    (this.#turns.input.querySelector(":checked") ?? this.#button).focus({ preventScroll: true });
  }

  #key(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#submit(event);
  }

  async #submit(event) {
    event.preventDefault();
    const version = this.#version;
    await this.#asking;
    if (!this.#shown || this.#shown.problem || this.#shown.version !== version) return;
    // Exactly what is shown, so that no answer to a field that has since gone is entered.
    const fields = this.#shown.groups.flatMap((group) => [...group.fields, ...group.more]);
    const answers = Object.fromEntries(fields.map(({ keys, value }) => [keys[0], value]));
    const entry = { do: "call", answers: { ...answers, call: this.#shown.call }, note: this.#note.value };
    const fight = await this.#fight.press(entry, version);
    if (!fight || fight.stale) return;
    this.#note.value = "";
    this.#keep();
    this.#fight.showOutcome();
  }
}

function groupPart(form) {
  const [title, fields, more] = [h("h3"), fieldParts(form), fieldParts(form)];
  const summary = h("summary");
  const fold = h("details", summary, more.element);
  const element = h(".group", { role: "group" }, title, fields.element, fold);
  return {
    element,
    update(group, context) {
      fill(title, group.title).hidden = !group.title;
      set(element, { "aria-label": group.title || "The call", "data-slot": group.slot });
      fields.update(group.fields, context);
      more.update(group.more, context);
      const used = group.more.filter(({ value }) => value).length;
      const holds = (pattern) => group.more.some(({ keys }) => pattern.test(keys[0]));
      const words = holds(/\.trait\./) ? "Traits, dice and more" : holds(/roll$/) ? "Dice and more" : "More";
      fill(summary, words, used > 0 && [" ", h("span.badge.warning", `${used} set`)]);
      fold.hidden = !group.more.length;
    },
  };
}

const chance = ({ words, figure, share }) =>
  h("p", { style: { "--share": `${share * 100}%` } }, h("b", figure), " ", h("span", capital(words)));
