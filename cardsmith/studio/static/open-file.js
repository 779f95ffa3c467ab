// A file under edit: its text, its history, and how it stands to the file on disk.
// Every step goes through one queue, so quick clicks are applied in order and none is lost.

import { ApiError, get, post, put } from "./api.js";
import { toast } from "./dom.js";

const MAX_HISTORY = 500;
const files = new Map();

/** Fires "change", whose `detail` is the cause: open, edit, text, history, disk, refresh or save. */
export class OpenFile extends EventTarget {
  /** The route that reads the text, and its last answer: `kind`, `data`, `faults` and its own keys. */
  route = "/api/check";
  view = null;
  /** Sent to the route with every call. */
  extras = {};
  text = null;
  /** What the edits began from, and what is on disk if that is something else. */
  saved = null;
  conflict = null;
  #past = [];
  #future = [];
  #run = null;
  #adopted = 0;
  #queue = Promise.resolve();

  constructor(path) {
    super();
    this.path = path;
  }

  get dirty() {
    return this.saved !== null && this.text !== this.saved.text;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Rejects if there is nothing to edit. Unsaved work from earlier in the session is kept. */
  async open(route) {
    await this.#queue;
    Object.assign(this, { route, extras: {} });
    const disk = await get("/api/file", { path: this.path });
    if (this.saved === null && disk.text === null) {
      throw new ApiError({ error: `${this.path} cannot be opened`, faults: disk.faults }, 422);
    }
    this.saved ??= disk;
    this.text ??= disk.text;
    await this.#follow(disk);
  }

  /**
   * Send the route an edit, such as `{ changes: [{ set: ["name"], value: "Jab" }] }`, or a function
   * from the latest view to one. Edits in a row with the same `run` are undone together.
   */
  edit(request, run = null) {
    return this.#step("edit", async () => {
      const body = typeof request === "function" ? request(this.view) : request;
      if (body) await this.#advance(this.text, body, run);
    });
  }

  setText(text) {
    const [saved, adopted] = [this.saved, this.#adopted];
    return this.#step("text", async () => {
      // Typed before the disk's text was shown: it must not pass for an edit of that text.
      if (adopted !== this.#adopted && !this.conflict)
        Object.assign(this, { conflict: this.saved, saved });
      await this.#advance(text, {}, "text");
    });
  }

  undo() {
    return this.#step("history", () => this.#travel(this.#past, this.#future));
  }

  redo() {
    return this.#step("history", () => this.#travel(this.#future, this.#past));
  }

  /** Read the same text again, as after a change of `extras`. */
  refresh() {
    return this.#step("refresh", () => this.#read(this.text));
  }

  /** Look at the disk: take its text if nothing here is unsaved, or else note the conflict. */
  sync() {
    return this.#step("refresh", async () =>
      this.#follow(await get("/api/file", { path: this.path })),
    );
  }

  /** Refused, leaving `conflict` set, unless the disk holds `version`. Resolves to whether it saved. */
  save(version) {
    return this.#step("save", async () => {
      const { path, text } = this;
      try {
        const stored = await put("/api/file", {
          path,
          text,
          version: version === undefined ? this.saved.version : version,
        });
        Object.assign(this, { saved: { text, version: stored.version }, conflict: null });
        this.#run = null;
      } catch (error) {
        if (error.status !== 409) throw error;
        this.conflict = error.body;
      }
    }).then((done) => done && !this.conflict);
  }

  /** Settle a conflict in the disk's favour. Undo brings the other text back. */
  takeDisk() {
    return this.#step("disk", () => this.conflict && this.#adopt(this.conflict));
  }

  /** Drop the file, with its unsaved work. */
  forget() {
    files.delete(this.path);
  }

  #step(cause, work) {
    this.#queue = this.#queue.then(async () => {
      let [detail, done] = [cause, true];
      try {
        detail = (await work()) ?? cause;
      } catch (error) {
        toast(error);
        done = false;
      }
      this.dispatchEvent(new CustomEvent("change", { detail }));
      return done;
    });
    return this.#queue;
  }

  async #read(text, request = {}) {
    this.view = await post(this.route, { ...this.extras, ...request, path: this.path, text });
    this.text = this.view.text;
  }

  async #advance(text, request, run) {
    const before = this.text;
    await this.#read(text, request);
    if (this.text === before) return;
    if (run === null || run !== this.#run) this.#past.push(before);
    if (this.#past.length > MAX_HISTORY) this.#past.shift();
    this.#future.length = 0;
    this.#run = run;
  }

  async #travel(from, to) {
    if (!from.length) return;
    const before = this.text;
    await this.#read(from.at(-1));
    from.pop();
    to.push(before);
    this.#run = null;
  }

  async #follow(disk) {
    const moved = disk.version !== this.saved.version;
    if (moved && disk.text !== null && (!this.dirty || disk.text === this.text))
      return this.#adopt(disk);
    this.conflict = moved ? disk : null;
    await this.#read(this.text);
  }

  async #adopt({ text, version }) {
    await this.#advance(text, {}, null);
    Object.assign(this, { saved: { text, version }, conflict: null });
    this.#adopted += 1;
    return "disk";
  }
}

export function openFile(path) {
  if (!files.has(path)) files.set(path, new OpenFile(path));
  return files.get(path);
}

export const isUnsaved = (path) => files.get(path)?.dirty ?? false;

/** A folder entry as the server's `found_of` takes it, with its unsaved text if it has any. */
export function sourceOf({ path, bundled }) {
  return bundled ? { bundled } : { path, text: isUnsaved(path) ? files.get(path).text : null };
}

addEventListener("beforeunload", (event) => {
  if ([...files.keys()].some(isUnsaved)) event.preventDefault();
});
