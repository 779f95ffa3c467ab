// The front page: the folder's files, and ways to start one.

import { post } from "../api.js";
import { capital, counted, fill, h, newId, useStyles } from "../dom.js";
import { discardStray } from "../file-notices.js";
import { editorAddress, EXPANSION, folder, keyOf, kindsThat, nounOf, startFile } from "../folder.js";
import { strays } from "../kept-work.js";
import { activity, isUnsaved, sourceOf } from "../open-file.js";
import { Picture } from "../picture.js";
import { EVENTS, eventStarters } from "./desk/lobby.js";
import { importButton } from "./importing.js";
import { invitation } from "./table/invitation.js";

await useStyles(import.meta.url);

// Kept between visits, so that the cards do not blink.
const thumbnails = new Map();

export function mount(root, query, signal) {
  // A folder may hold hundreds of styles: only those in sight are drawn.
  const drawings = new WeakMap();
  const sight = new IntersectionObserver((changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      sight.unobserve(target);
      drawings.get(target)();
    }
  });
  const thumbnail = (entry) => {
    if (!thumbnails.has(keyOf(entry))) thumbnails.set(keyOf(entry), new Picture());
    const picture = thumbnails.get(keyOf(entry));
    const frame = h(".thumbnail", picture.element);
    const undrawable = () => fill(frame, h("span.sign", { "aria-hidden": true }, "?"));
    drawings.set(frame, () =>
      post("/api/style/card", sourceOf(entry), signal).then(
        (card) => picture.show(card),
        undrawable,
      ),
    );
    sight.observe(frame);
    return frame;
  };
  const render = () => {
    sight.disconnect();
    fill(root, page(thumbnail));
  };
  folder.addEventListener("change", render, { signal });
  activity.addEventListener("change", render, { signal });
  signal.addEventListener("abort", () => sight.disconnect());
  render();
}

function page(thumbnail) {
  const of = (...kinds) => folder.files.filter((entry) => kinds.includes(entry.kind));
  const people = kindsThat(({ editor }) => editor === "builder");
  const plurals = new Intl.ListFormat("en-GB").format(people.map((kind) => `${nounOf(kind)}s`));
  const shelved = ["style", "encounter", "turbo-fight", ...EVENTS, ...people];
  const others = folder.files.filter((entry) => !shelved.includes(entry.kind));
  const bundled = folder.bundled.filter((entry) => entry.kind === "style" && !entry.errors);
  const fights = of("turbo-fight").filter(({ over }) => !over);
  const finished = of("turbo-fight", "talos-fight").filter(({ over }) => over);
  const events = of(...EVENTS).filter((entry) => !finished.includes(entry));
  const expansion = folder.expansion.filter((entry) => !entry.errors);
  const blank = h(
    "button.tile.plain",
    { onclick: () => startFile("style"), "data-key": "new-style" },
    h(".thumbnail.blank", h("span.sign", { "aria-hidden": true }, "+")),
    h("strong", "New style"),
    h("small.muted", "Start from a blank card."),
  );
  const own = (entry) =>
    h("a.tile", linkTo(entry), thumbnail(entry), h("strong", entry.name), status(entry));
  const copy = (entry) =>
    h(
      "button.tile.plain",
      {
        onclick: () => startFile("style", entry),
        "data-key": entry.bundled,
      },
      thumbnail(entry),
      h("span.unseen", "Start from "),
      h("strong", entry.name),
      h("small.muted", entry.description),
    );
  const starter = (kind) =>
    h(
      "button",
      { onclick: () => startFile(kind), "data-key": `new-${kind}` },
      `New ${nounOf(kind)}`,
    );
  const styles = of("style");
  const encounters = shelf(
    "Encounters",
    "A party and its foes: see how hard the fight will be, then run it.",
    h(".row", starter("encounter")),
    rows(of("encounter")),
  );
  const talos = shelf(
    "Law of Talos",
    "Run a tournament or a single fight at the GM’s desk, and copy its posts.",
    h(".row", eventStarters()),
    rows(events, true),
  );
  // What is the user's own stands above the shelves of bundled styles.
  const preparing = of("encounter").length > 0;
  return [
    h(
      "header",
      h("h1", "Choose your style"),
      h("p.muted", "Everything is saved as plain files in ", h("code", folder.folder)),
    ),
    !folder.files.length && invitation(),
    folder.outer_project &&
      h(
        "p.notice.warning",
        `The project’s settings in ${folder.outer_project} lie outside this folder, so the studio does not follow their rules or theme. `,
        "Start the studio in the project’s own folder to use them.",
      ),
    strays().map(strayNotice),
    fights.length > 0 && shelf("Saved fights", "Each goes on where it stopped.", rows(fights, true)),
    events.length > 0 && talos,
    preparing && encounters,
    (styles.length > 0 || !bundled.length) &&
      shelf(
        "Your styles",
        !bundled.length &&
          "The bundled styles are not legal under this project’s rules, so they are not offered.",
        tiles([blank, ...styles.map(own)]),
      ),
    bundled.length > 0 &&
      shelf(
        styles.length
          ? "Or start from a bundled style"
          : "Start from blank, or from a bundled style",
        "The five are house designs, made to play as the book describes them. You edit a copy.",
        tiles([!styles.length && blank, ...bundled.map(copy)]),
      ),
    expansion.length > 0 &&
      shelf(
        EXPANSION,
        "Each has symbols, moves and a look of its own. You edit a copy.",
        tiles(expansion.map(copy)),
      ),
    shelf(capital(plurals), null, h(".row", people.map(starter), importButton()), rows(of(...people))),
    !preparing && encounters,
    !events.length && talos,
    finished.length > 0 && shelf("Finished fights", null, rows(finished, true)),
    others.length > 0 && shelf("Other files", null, rows(others)),
  ];
}

function strayNotice(file) {
  const { path, view } = file;
  const href = editorAddress({ kind: view?.kind, path });
  return h(
    ".notice.warning.row.spread",
    h("p", `${path} is no longer in the folder, but your unsaved work on it is still here.`),
    h(
      ".row",
      h("a.button", { href, "aria-label": `Open ${path}`, "data-key": path }, "Open"),
      h(
        "button",
        { onclick: () => discardStray(file), "aria-label": `Discard ${path}` },
        "Discard",
      ),
    ),
  );
}

function shelf(title, note, ...children) {
  const heading = h("h2", { id: newId() }, title);
  return h(
    "section.shelf.stack",
    { "aria-labelledby": heading.id },
    h("div", heading, note && h("p.hint", note)),
    children,
  );
}

const linkTo = (entry) => ({ href: editorAddress(entry), "data-key": entry.path });
const tiles = (items) =>
  h(
    "ul.tiles",
    items.filter(Boolean).map((item) => h("li", item)),
  );

function rows(entries, described = false) {
  const row = (entry) =>
    h(
      "a.file-row",
      linkTo(entry),
      h("span.badge.quiet", nounOf(entry.kind) ?? "unreadable"),
      h("strong", entry.name),
      described && h("small.status", entry.description),
      status(entry),
    );
  return (
    entries.length > 0 &&
    h(
      "ul.file-rows",
      entries.map((entry) => h("li", row(entry))),
    )
  );
}

function status({ path, errors, warnings }) {
  return h(
    "small.muted.status",
    h("span", path),
    isUnsaved(path) && h("span.badge.warning", "Unsaved"),
    errors > 0 && h("span.badge.error", counted(errors, "error")),
    warnings > 0 && h("span.badge.warning", counted(warnings, "warning")),
  );
}
