// What a fight and a tournament share on the desk: entries, undo, the post and the GM's secrets.

import { post } from "../../api.js";
import { announce, fill, h, set } from "../../dom.js";
import { address } from "../../folder.js";
import { refilled } from "../../form/menus.js";
import { KeptGame } from "../../kept-game.js";
import { recall, remember } from "../../memory.js";
import { Post } from "./post.js";
import { Secrets } from "./secrets.js";

const WHOLE = -1;
const SPOKEN_LINES = 12;

/** A subclass gives `main`, the elements of its own, and `drawOwn(game, before)`. */
export class DeskEvent extends KeptGame {
  tools = h(".row");
  now = h("p.now");
  #scope = h("select", { onchange: () => this.retell() });
  #last = h("p.hint.last-entry");
  #undoer = h("button", { onclick: () => this.undo() }, "Undo");
  secrets = new Secrets();
  #entering = false;

  constructor(root, file, signal, noun) {
    super(root, file, signal, { noun, lobby: "#/desk" });
    this.post = new Post(this.#scope, () => this.#noteCopied());
  }

  async open() {
    const print = h("a.button", { href: address("print", { file: this.path }) }, "Print");
    const bar = h(".bar", h("div", this.title, this.now), h(".row", this.tools, print, this.#undoer));
    const side = h(".stack.side", this.post.element, this.secrets.element);
    fill(this.root, bar, this.#last, this.notice, h(".columns", h(".stack", this.main), side));
    // Until the file has been read, there is nothing for a control to act on.
    this.root.classList.add("unreadable");
    await this.follow();
  }

  read() {
    return post(`/api/desk/${this.noun}`, { path: this.path, ...this.#telling() }, this.signal);
  }

  /** Save an entry that was meant for `version`. Rejects if it is refused, with nothing changed. */
  enter(entry, version = this.game.version) {
    return this.inTurn(async () => {
      const before = this.game.entries;
      if (this.#scope.value.startsWith("entry ")) this.#scope.value = "new";
      const body = { path: this.path, version, ...entry, ...this.#telling() };
      // No signal: an entry that was made is saved, even if the GM goes to another page.
      const game = await post(`/api/desk/${this.noun}/enter`, body);
      // What the computer entered at one press is taken back at one press.
      if (!game.stale) this.#keep({ batch: { version: game.version, count: game.entries - before } });
      this.entered(game);
      if (!game.stale) announce(entry.do === "undo" ? "Taken back." : this.#spoken());
      return game;
    });
  }

  /** The same for a button. */
  async press(entry, version) {
    if (this.#entering) return null;
    this.#entering = true;
    try {
      return await this.enter(entry, version);
    } catch (error) {
      this.failed(error);
      this.notice.scrollIntoView({ block: "nearest" });
      return null;
    } finally {
      this.#entering = false;
    }
  }

  /** The post is what comes next, but the result of a secret roll is not in it. */
  showOutcome() {
    this.post.focus();
    this.secrets.scrollToNews();
  }

  undo() {
    if (this.game.last_entry) this.press({ do: "undo", count: this.#undoCount });
  }

  /** Have the post tell something else. */
  retell(scope = this.#scope.value) {
    this.#scope.value = scope;
    return this.inTurn(async () => this.show(await this.read()));
  }

  /** [value, label] pairs for the post's menu. */
  scopes() {
    return [
      ["new", "What is new"],
      ["last", `The last ${this.noun === "fight" ? "call" : "entry"}`],
      ["whole", `The whole ${this.noun}`],
    ];
  }

  draw(game, before) {
    const [scopes, scope] = [this.scopes(), this.#scope.value];
    refilled(this.#scope, scopes, () => scopes.map(([value, label]) => h("option", { value }, label)));
    this.#scope.value = scopes.some(([value]) => value === scope) ? scope : "new";
    if (["", "new"].includes(scope)) this.#keep({ since: game.since });
    if (this.#kept.copied > game.entries) this.#keep({ copied: game.entries });
    const count = this.#undoCount;
    fill(set(this.#undoer, { "aria-disabled": !game.last_entry }), count > 1 ? `Undo all ${count}` : "Undo");
    fill(this.#last, `Saved in ${this.path}.`, game.last_entry && ` Last: ${game.last_entry}`);
    this.post.show(game.post, scope.startsWith("entry "));
    this.secrets.show(game.secrets);
    this.drawOwn(game, before);
  }

  /** `since` is where the new post begins, and `copied` how many entries there were at the last copy. */
  get #kept() {
    return recall(`desk ${this.path}`, {});
  }

  #keep(more) {
    remember(`desk ${this.path}`, { ...this.#kept, ...more });
  }

  get #undoCount() {
    const { batch } = this.#kept;
    return batch?.version === this.game.version ? Math.max(1, batch.count) : 1;
  }

  #telling() {
    const [scope, { since, copied }] = [this.#scope.value, this.#kept];
    if (scope.startsWith("entry ")) return { entry: scope.slice("entry ".length) };
    if (["last", "whole"].includes(scope)) return { since: scope === "last" ? null : WHOLE };
    return { since, copied };
  }

  #noteCopied() {
    if (!this.#scope.value.startsWith("entry ")) this.#keep({ copied: this.game.entries });
  }

  #spoken() {
    return this.game.post.lines.slice(-SPOKEN_LINES).map(({ text }) => text).join(" ");
  }
}
