// A game that is kept in a file, which tabs and the terminal share. This follows the file.

import { capital, fill, h, isTyping, letterOf } from "./dom.js";
import { faultList } from "./editor.js";
import { address, entryOf, folder } from "./folder.js";
import { nowAt } from "./renames.js";

/** A subclass gives `read()`, whose answer has a `version`, and `draw(game, before)` and `undo()`. */
export class KeptGame {
  /** What the server last gave. */
  game;
  title = h("h1");
  notice = h(".stack", { role: "alert" });
  #queue = Promise.resolve();
  #disk;

  /** `lobby` is the address that lists such games. */
  constructor(root, file, signal, { noun, lobby }) {
    Object.assign(this, { root, file, signal, noun, lobby });
  }

  get path() {
    return nowAt(this.file);
  }

  async follow() {
    const { signal } = this;
    this.#disk = entryOf(this.path)?.disk;
    await this.#look();
    folder.addEventListener("change", () => this.#onchange(), { signal });
    addEventListener("keydown", (event) => this.#shortcut(event), { signal });
  }

  /** One call at a time, so that an older answer never hides a newer one. */
  inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Show the answer to an entry, which is `stale` if the entry was not made. */
  entered(game) {
    const why = `Your entry was for the ${this.noun} as it stood before, so it was not made.`;
    this.tell(game.stale && `${this.#elsewhere} ${why}`);
    this.show(game);
  }

  failed(error) {
    const outcome = error.status ? "was not entered" : "may not have been entered";
    this.tell(`That ${outcome}: ${error.message}.`, "error");
  }

  tell(words, kind = "warning") {
    fill(this.notice, words && h(`p.notice.${kind}`, words));
  }

  show(game) {
    if (this.signal.aborted) return;
    const before = this.game;
    this.game = game;
    this.root.classList.remove("unreadable");
    fill(this.title, game.name);
    this.draw(game, before);
  }

  cannotRead({ message, faults }) {
    const errors = faults.filter(({ severity }) => severity === "error");
    const mend = h("a.button", { href: address("text", { file: this.path }) }, "Open its text");
    const others = h("a.button", { href: this.lobby }, `Other ${this.noun}s`);
    this.root.classList.add("unreadable");
    fill(this.title, this.game?.name ?? this.path);
    fill(
      this.notice,
      h(
        ".notice.error.stack",
        h("p", `This ${this.noun} cannot be opened. It will come back here once its file is in order.`),
        errors.length ? faultList(errors) : h("p", capital(message)),
        h(".row", entryOf(this.path) && mend, others),
      ),
    );
  }

  get #elsewhere() {
    return `This ${this.noun} was changed in another tab or in the terminal.`;
  }

  #onchange() {
    const disk = entryOf(this.path)?.disk;
    if (disk === this.#disk) return;
    this.#disk = disk;
    this.inTurn(() => this.#look());
  }

  async #look() {
    const broken = this.root.classList.contains("unreadable");
    try {
      const game = await this.read();
      if (!broken && game.version === this.game?.version) return;
      this.tell(this.game && !broken && this.#elsewhere);
      this.show(game);
    } catch (error) {
      if (error.status) return this.cannotRead(error);
      if (!this.game) throw error;
      this.#disk = null;
    }
  }

  #shortcut(event) {
    const asked = (event.ctrlKey || event.metaKey) && !event.shiftKey && letterOf(event) === "z";
    if (!asked || event.repeat || isTyping(event) || document.querySelector("dialog")) return;
    event.preventDefault();
    if (this.game) this.undo();
  }
}
