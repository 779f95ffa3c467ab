// How hard the encounter is, measured again in the background whenever its design changes.

import { background, latest } from "../../api.js";
import { announce, capital, fill, h, panel, set } from "../../dom.js";

const PAUSE_MS = 150;
const MAX_REMEMBERED = 200;

/** `brief` is the figure alone, for a place that stays in sight. */
export function difficultyPanel(file, signal) {
  const next = latest(signal);
  // Undo then shows its figures at once.
  const remembered = new Map();
  const [brief, report, state] = [h("button.brief"), h(".stack.rating"), h("p.hint.progress")];
  const bar = h("progress", { "aria-label": "Fights" });
  let [asked, last] = [undefined, null];

  /** With no rating there is no figure at all, so none can be taken for this design's. */
  function show(rating, words, { settled = false } = {}) {
    const label = rating ? capital(rating.difficulty) : words;
    const figure = rating ? `${settled ? "" : "~"}${rating.figure}` : "--%";
    set(brief, { "data-difficulty": settled && rating.difficulty });
    fill(
      brief,
      h("b.pixel", figure),
      h("span", h("strong", label, rating && !settled && "?"), h("small", "the party’s chance")),
    );
    // The panel keeps its height while it waits, so that nothing under it jumps.
    report.style.minHeight = rating || !asked ? "" : `${report.offsetHeight}px`;
    fill(set(report, { "aria-busy": Boolean(asked) && !settled }), rating && details(rating));
  }

  function pause(words, ...more) {
    bar.hidden = true;
    show(null, words);
    fill(state, more);
  }

  async function measure(design, signal) {
    const before = last && ` Before this change: ${last.figure}, ${last.difficulty}.`;
    try {
      if (!remembered.has(design)) {
        const body = { path: file.path, text: file.text };
        show(null, "Fighting");
        fill(state, "Fighting it out…", before);
        set(bar, { value: 0, hidden: false });
        const onnews = ({ first, progress }) => {
          if (!first) return void (bar.value = progress);
          show(first);
          fill(state, `A first look, from ${first.fights} fights. Fighting on…`, before);
        };
        await new Promise((done) => setTimeout(done, PAUSE_MS));
        remembered.set(design, await background("/api/encounter/difficulty", body, signal, onnews));
        if (remembered.size > MAX_REMEMBERED) remembered.delete(remembered.keys().next().value);
      }
      last = remembered.get(design);
      bar.hidden = true;
      show(last, "", { settled: true });
      const method = `${last.fights.toLocaleString("en")} simulated fights, with the computer playing both sides. Your players may do better or worse.`;
      fill(state, method, before);
      announce(`${capital(last.difficulty)}: the party’s chance is ${last.figure}.`);
    } catch (error) {
      if (signal.aborted) return;
      const again = h("button.small", { onclick: () => measure(design, next()) }, "Try again");
      pause("Not rated", capital(error.message), " ", again);
    }
  }

  return {
    brief,
    element: set(panel("Difficulty", report, bar, state), { tabindex: -1 }),
    /** `design` is null while there is nothing to rate. */
    update(design) {
      if (design === asked) return;
      asked = design;
      const signal = next();
      if (design) measure(design, signal);
      else pause("Not rated", "The fights begin once both sides have a fighter, and no errors.");
    },
  };
}

function details(rating) {
  const { interval, likely, bands, length, draws, fights, fighters, fallen, caveats } = rating;
  const band = ([label, [low, high]]) =>
    h("span", { "data-difficulty": label, style: { width: `${100 * (high - low)}%` } });
  const scale = h(
    ".scale",
    { "aria-hidden": true, style: { "--low": interval[0], "--high": interval[1] } },
    Object.entries(bands).reverse().map(band),
    h("i"),
  );
  const key = ([label, [low]]) =>
    h("span", { "data-difficulty": label }, label, low > 0 && ` from ${+(100 * low).toFixed(2)}%`);
  const fate = ({ name, knocked_out: share }) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      h("td", { "aria-hidden": true }, h(".risk", { style: { "--share": share } })),
      h("td", roughly(share)),
    );
  const side = (name) =>
    h(`tbody.${name}`, fighters.filter((fighter) => fighter.side === name).map(fate));
  return [
    scale,
    h("p.hint.scale-key", Object.entries(bands).reverse().map(key)),
    h(
      "p",
      `The party’s chance is likely between ${likely.join(" and ")}. `,
      `A fight lasts ${length.toFixed(1)} rounds on average.`,
      draws > 0 && ` ${roughly(draws / fights)} of fights are draws.`,
    ),
    fallen.length > 2 &&
      h("p", `The whole party is still standing at the end of ${roughly(fallen[0])} of fights.`),
    caveats.map((caveat) => h("p.notice.warning", caveat)),
    h("table.fates", h("caption", "Chance of being knocked out"), side("party"), side("foes")),
  ];
}

/** Rounding never makes a certainty. */
function roughly(share) {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${Math.round(100 * share)}%`;
}
