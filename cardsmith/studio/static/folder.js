// What the folder holds, kept up to date. Listen for "change".
// Wherever entries are listed, show an entry's `label`: its name, with its file if two share it.

import { get, post } from "./api.js";
import { ask, h, labelled } from "./dom.js";

const POLL_MS = 1000;
export const EXPANSION = "The example expansion";
export const RELEASED = "The five as first released";

class Folder extends EventTarget {
  state = "";
  files = [];
  bundled = [];
  expansion = [];
  released = [];
  pictures = [];
  kinds = {};
  /** Gives the texts, by path, that are to be listed in place of their files. */
  unsaved = () => ({});
  #asking = Promise.resolve();

  /** Ask the server now. Answers are taken in order, so an old one never hides a new one. */
  refresh() {
    this.#asking = this.#asking.then(() => this.#ask());
    return this.#asking;
  }

  /** Resolves once the folder is known: what the tab remembers is kept by folder. */
  async watch() {
    const known = new Promise((done) => this.addEventListener("change", done, { once: true }));
    await this.refresh();
    const again = () =>
      setTimeout(() => (document.hidden ? again() : this.refresh().then(again)), POLL_MS);
    again();
    await known;
  }

  async #ask() {
    const [since, unsaved] = [this.state, this.unsaved()];
    const asked = Object.keys(unsaved).length
      ? post("/api/files/list", { since, unsaved })
      : get("/api/files", { since });
    const answer = await asked.catch((error) => error);
    const keyless = answer.status === 401;
    document.getElementById("offline").hidden = keyless || !(answer instanceof Error);
    document.getElementById("keyless").hidden = !keyless;
    if (!answer.files) return;
    Object.assign(this, answer);
    this.dispatchEvent(new Event("change"));
  }

  /** The user's files of these kinds, then the bundled ones, the expansion and the old five. */
  entries(...kinds) {
    return this.all.filter((entry) => kinds.includes(entry.kind));
  }

  get all() {
    return [...this.files, ...this.bundled, ...this.expansion, ...this.released];
  }
}

export const folder = new Folder();

/** An entry as one string, for a form or an address; `entryOf` turns it back. */
export const keyOf = (entry) => entry.path ?? entry.bundled;
export const entryOf = (key) => folder.all.find((entry) => keyOf(entry) === key);

export const address = (view, query = {}) => `#/${view}?${new URLSearchParams(query)}`;
export const viewOf = (kind) => folder.kinds[kind]?.editor ?? "text";
export const nounOf = (kind) => folder.kinds[kind]?.noun;
/** The kinds of file of which the server says something, such as that they are `printable`. */
export const kindsThat = (test) =>
  Object.keys(folder.kinds).filter((name) => test(folder.kinds[name]));
export const editorAddress = ({ kind, path }) => address(viewOf(kind), { file: path });

/** The `<option>`s for some entries, with `keyOf` as their values. */
export function entryOptions(entries) {
  const group = (label, members) =>
    members.length > 0 &&
    h(
      "optgroup",
      { label },
      members.map((entry) => h("option", { value: keyOf(entry) }, entry.label)),
    );
  return [
    group(
      "Yours",
      entries.filter((e) => e.path),
    ),
    group(
      "Bundled",
      entries.filter((e) => e.bundled && !e.released && !e.expansion),
    ),
    group(
      EXPANSION,
      entries.filter((e) => e.expansion),
    ),
    group(
      RELEASED,
      entries.filter((e) => e.released),
    ),
  ];
}

/** Ask for a name, write the new file, and go to its editor. `from` is an entry to copy. */
export async function startFile(kind, from) {
  const name = h("input", {
    required: true,
    maxlength: 200,
    autocomplete: "off",
    value: from ? `My ${from.name}` : "",
  });
  const usable = folder.entries(kind).filter((entry) => !entry.errors);
  const start = h(
    "select",
    { value: from ? keyOf(from) : "" },
    h("option", { value: "" }, "Blank"),
    entryOptions(usable),
  );
  const created = ask(
    `New ${nounOf(kind)}`,
    [labelled("Name", name), labelled("Start from", start)],
    "Create",
    async () => {
      const { path, bundled } = entryOf(start.value) ?? {};
      return post("/api/files", {
        kind,
        name: name.value,
        utf8: false,
        source: start.value ? { path, bundled } : null,
      });
    },
  );
  name.select();
  const file = await created;
  if (!file) return;
  await folder.refresh();
  location.hash = editorAddress({ kind, path: file.path });
}
