// The post that everyone will read, and its Copy buttons. It is given nothing that is secret.

import { announce, fill, h, labelled, panel } from "../../dom.js";
import { recall, remember } from "../../memory.js";
import { menu } from "../screen/fields.js";
import { copyText } from "./clipboard.js";

const MARKUPS = [
  ["bbcode", "BBCode"],
  ["discord", "Discord"],
  ["markdown", "Markdown"],
  ["text", "Plain text"],
];

export class Post {
  #post;
  #copied = new Set();
  #markup = menu(MARKUPS, recall("markup", "bbcode"));
  #buttons = h(".row");
  #paper = h(".paper", { tabindex: 0, role: "document", "aria-label": "How the post will look" });
  #texts = h(".stack");
  #raw = h("details", h("summary", "The text that is copied"), this.#texts);
  #problem = h("p.problem", { role: "alert" });

  /** `scope` is the menu of what it tells. `oncopied` hears once every part has been copied. */
  constructor(scope, oncopied) {
    this.oncopied = oncopied;
    this.#markup.addEventListener("change", () => {
      remember("markup", this.#markup.value);
      this.#draw();
    });
    const menus = h(".pair", labelled("It tells", scope), labelled("Format", this.#markup));
    this.element = panel("The post", menus, this.#buttons, this.#problem, this.#paper, this.#raw);
    this.element.classList.add("post");
  }

  /** A long post shows its end, where the latest is, unless it is to be read `fromTop`. */
  show(post, fromTop) {
    if (JSON.stringify(post) === JSON.stringify(this.#post)) return;
    this.#post = post;
    const lines = post.lines.map(({ style, text }) => h(`p.${style}-line`, { dir: "auto" }, text));
    fill(this.#paper, lines.length ? lines : h("p.story-line", "There is nothing new to post."));
    this.#paper.scrollTop = fromTop ? 0 : this.#paper.scrollHeight;
    this.#draw();
  }

  focus() {
    this.#buttons.firstChild?.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  get #parts() {
    return this.#post.lines.length ? this.#post.texts[this.#markup.value] : [];
  }

  #name(index) {
    return this.#parts.length > 1 ? `part ${index + 1} of ${this.#parts.length}` : "the post";
  }

  #draw() {
    this.#copied.clear();
    fill(this.#problem);
    const text = (value, index) =>
      h("textarea.code", { value, readonly: true, rows: 6, "aria-label": `Text of ${this.#name(index)}` });
    fill(this.#texts, this.#parts.map(text));
    this.#raw.hidden = !this.#parts.length;
    this.#drawButtons();
  }

  #drawButtons() {
    const next = this.#parts.findIndex((_, index) => !this.#copied.has(index));
    const button = (_, index) =>
      h(
        index === next ? "button.primary" : "button",
        { onclick: () => this.#copy(index), "data-key": `copy-${index}` },
        `${this.#copied.has(index) ? "Copied" : "Copy"} ${this.#name(index)}`,
      );
    fill(this.#buttons, this.#parts.map(button));
  }

  async #copy(index) {
    if (!(await copyText(this.#parts[index]))) {
      fill(this.#problem, "This browser would not copy it. It is selected below: copy it from there.");
      this.#raw.open = true;
      this.#texts.children[index].focus();
      return this.#texts.children[index].select();
    }
    this.#copied.add(index);
    announce(`Copied ${this.#name(index)}`);
    this.#drawButtons();
    this.#buttons.querySelector(".primary")?.focus();
    if (this.#copied.size === this.#parts.length) this.oncopied();
  }
}
