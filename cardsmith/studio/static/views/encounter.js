// The encounter builder: the two sides as a form, beside how hard the fight will be.

import { announce, fill, h, panel, set, toast, useStyles } from "../dom.js";
import { faultList, openEditor } from "../editor.js";
import { address, folder } from "../folder.js";
import { Parts, placeFaults } from "../form/parts.js";
import { sectionPart } from "./builder/sections.js";
import { difficultyPanel } from "./encounter/difficulty.js";
import { sidePart } from "./encounter/sides.js";
import { tunePanel } from "./encounter/tune.js";

await useStyles(import.meta.url);

export async function mount(root, { file: path = "" }, signal) {
  const usable = (view) => Boolean(view.sides);
  const editor = await openEditor(root, { path, route: "/api/encounter", usable, signal });
  const { file, body } = editor;
  const [about, strays] = [sectionPart(file, { title: "The scene" }), h(".strays.stack")];
  const sides = new Parts(
    h(".sides"),
    (side) => side.title,
    (side) => sidePart(file, side),
  );
  const [difficulty, tune] = [difficultyPanel(file, signal), tunePanel(file, signal)];
  const runner = h("button.primary", { onclick: run }, "Run it");

  function show(element) {
    element?.scrollIntoView({ block: "center" });
    element?.focus({ preventScroll: true });
  }

  /** The control that is nearest to the first error. */
  function firstError() {
    const holder = body.querySelector(".faults li.error")?.closest(".at-fault, .strays");
    return holder?.querySelector("input, select") ?? holder?.querySelector("button");
  }

  async function run() {
    await file.settled;
    if (!file.view.design) {
      toast("Mend the errors first.");
      show(firstError());
    } else if (!file.unsaved || (await file.save())) {
      if (!signal.aborted) location.hash = address("screen", { file: file.path });
    } else {
      // The bar at the top says why.
      announce("Not saved");
      scrollTo(0, 0);
    }
  }

  function render(view, cause) {
    // A fault in a fighter's own file is shown as its row's. Its fix names that file.
    const faults = view.faults.map((fault) => (fault.field ? { ...fault, file: path } : fault));
    const { placed, rest } = placeFaults([view.about, ...view.sides], faults, path);
    about.update(view.about, { placed, cause });
    sides.update(view.sides, { placed, cause });
    fill(strays, rest.length > 0 && panel("Faults", faultList(rest, path, editor.showLine)));
    set(runner, { "aria-disabled": !view.design });
  }

  // Even while the text is too broken to draw, or an edit waits for the studio.
  function follow() {
    for (const part of [difficulty, tune]) part.update((!file.behind && file.view.design) || null);
  }
  for (const type of ["change", "queue"]) file.addEventListener(type, follow, { signal });
  folder.addEventListener("change", () => usable(file.view) && render(file.view), { signal });
  set(difficulty.brief, { onclick: () => show(firstError() ?? difficulty.element) });
  fill(
    body,
    h(".standing", difficulty.brief, runner),
    h(".stack.form", strays, sides.element, about.element),
    h(".stack.outlook", difficulty.element, tune.element),
  );
  editor.start(render);
  follow();
}
