// Asking for changes to the foes that give the encounter a difficulty, and taking one with a click.

import { background, latest } from "../../api.js";
import { announce, capital, choices, fill, h, panel, toast } from "../../dom.js";
import { recall, remember } from "../../memory.js";

export function tunePanel(file, signal) {
  const next = latest(signal);
  const body = h(".stack");
  const labels = file.view.difficulties;
  let [design, band] = [undefined, recall(`band ${file.path}`)];
  if (!labels.includes(band)) band = "fair";

  // One key for the main button of every stage, so that the focus follows it.
  const action = (words, onclick, more = {}) =>
    h("button", { "data-key": "tune", onclick, ...more }, words);

  function rest(note = "Search for changes to the foes’ numbers and life.") {
    next();
    const button = action("Suggest changes", () => design && search(), { "aria-disabled": !design });
    fill(body, h("p.hint", note), button);
  }

  /** The figures above may have pushed it down. A GM who has gone on to other work is left there. */
  function keepInView() {
    if (body.contains(document.activeElement)) body.scrollIntoView({ block: "nearest" });
  }

  async function search() {
    const signal = next();
    const bar = h("progress", { "aria-label": "Search" });
    // The search takes its turn after the difficulty's fights.
    const doing = h("strong", "Waiting for the difficulty…");
    fill(
      body,
      doing,
      bar,
      h("p.hint", "Each change is fought out, which can take a minute. An edit ends the search."),
      action("Stop", () => rest()),
    );
    try {
      const question = { path: file.path, text: file.text, band };
      const onnews = ({ progress }) => {
        if (bar.position < 0) keepInView();
        bar.value = progress;
        fill(doing, `Trying changes: ${Math.floor(100 * progress)}% done`);
      };
      offer(await background("/api/encounter/tune", question, signal, onnews));
      keepInView();
    } catch (error) {
      if (!signal.aborted) rest(capital(error.message));
    }
  }

  function offer({ headline, advice, proposals, nearest, fights, caveats }) {
    const offered = nearest ? [nearest] : proposals;
    announce([headline, advice, ...offered.map(({ text }) => text)].join(" "));
    if (!offered.length) return rest(`${headline} ${advice}`);
    const offeredFor = design;
    const apply = async (edits) => {
      let stands = false;
      const done = await file.edit((view) => (stands = view.design === offeredFor) && { edits });
      if (done && stands) toast("The foes are changed. Undo takes it back.");
    };
    const item = ({ text, outcome, difficulty, edits }) =>
      h(
        "li",
        { "data-difficulty": difficulty },
        h("p", text, h("small", outcome)),
        action("Apply", () => apply(edits), { "aria-label": `Apply: ${text}` }),
      );
    const method = `Each was confirmed on ${fights.toLocaleString("en")} fresh fights.`;
    fill(
      body,
      h("strong", headline, nearest && " The closest:"),
      h("ol.proposals", offered.map(item)),
      h("p.hint", nearest ? advice : `${method} ${advice}`),
      caveats.map((caveat) => h("p.notice.warning", caveat)),
      action("Dismiss", () => rest()),
    );
  }

  const aims = choices(
    "Make it",
    labels.map((label) => [label, capital(label)]),
    band,
    (label) => {
      remember(`band ${file.path}`, (band = label));
      rest();
    },
  );
  return {
    element: panel("Tune", aims, body),
    /** `key` is the design, or null while nothing can be tuned. */
    update(key) {
      if (key === design) return;
      design = key;
      rest();
    },
  };
}
