// The scores of a finished fight: a preview, and then the fighters' own files.

import { latest, post } from "../../api.js";
import { announce, capital, choices, counted, fill, h, panel } from "../../dom.js";
import { editorAddress, folder } from "../../folder.js";

const figure = (number) => number.toLocaleString("en-US");
const WAYS = [
  [false, "To whoever knocked out"],
  [true, "Shared equally"],
];

export function awardsPanel(run, signal) {
  const { version } = run.fight;
  const [ways, body, problem] = [
    h("div"),
    h(".stack", h("p.hint", "Adding up…")),
    h("p.problem", { role: "alert" }),
  ];
  const fresh = latest(signal);
  let [share, awarding] = [null, false];

  async function call(more, asking) {
    try {
      const awards = await post(
        "/api/screen/awards",
        { path: run.path, version, share, ...more },
        asking,
      );
      if (share === null)
        fill(ways, choices("Each score goes", WAYS, (share = awards.shared), choose));
      show(awards);
      return true;
    } catch (error) {
      if (!asking?.aborted) fill(problem, capital(error.message));
      return false;
    }
  }

  const preview = () => awarding || call({}, fresh());

  function choose(way) {
    share = way;
    fill(problem);
    preview();
  }

  /** It awards what was on show, whatever has been chosen since. */
  async function award({ shared, replaces }) {
    if (awarding) return;
    awarding = true;
    fresh();
    fill(problem);
    if (await call({ award: true, share: shared, redo: Boolean(replaces) }))
      announce("The scores are awarded.");
    awarding = false;
    folder.refresh();
  }

  function show(awards) {
    const { fighters, others, notes, replaces, saved } = awards;
    const due = !saved && (Boolean(replaces) || fighters.some(({ gained }) => gained));
    const done = !due && fighters.some(({ earned }) => earned);
    const key = { "data-key": "award" };
    const other = ({ name, earned }) =>
      h(
        "p.hint",
        `${name} earns ${figure(earned)}, but has no fighter’s file of yours to keep it in.`,
      );
    fill(
      body,
      fighters.length > 0 &&
        h(
          "ul.earnings",
          fighters.map((fighter) => earnings(fighter, due)),
        ),
      others.filter(({ credited }) => !credited).map(other),
      notes.map((note) => h("p.hint", capital(note))),
      replaces && h("p.notice.warning", `${capital(replaces)}.`),
      due
        ? h(
            ".row",
            h(
              "button.primary",
              { ...key, onclick: () => award(awards) },
              replaces ? "Replace the earlier award" : "Award the scores",
            ),
          )
        : h(
            "p.awarded",
            { ...key, tabindex: -1 },
            done ? "Awarded. The scores are in the fighters’ files." : "There is nothing to award.",
          ),
    );
  }

  folder.addEventListener("change", preview, { signal });
  preview();
  return panel("The scores", ways, body, problem);
}

function earnings(fighter, due) {
  const {
    name,
    file,
    wins,
    earned,
    score_before: before,
    score,
    rank,
    ranks_gained: ranks,
  } = fighter;
  const from = fighter.spend_from;
  const beaten = wins.map((win) => `${win.name} (${figure(win.score)})`).join(", ");
  const spend = { href: editorAddress({ kind: "fighter", path: file }), "data-key": file };
  return h(
    "li",
    { "aria-label": name },
    h(".row.spread", h("h3", name), h("b.count", `+${figure(earned)}`)),
    h("p.hint", beaten || "No score from this fight."),
    h("p", "Score ", before !== score && `${figure(before)} → `, h("b", figure(score))),
    h(
      "p",
      `Rank ${rank} `,
      ranks > 0 && h("span.badge", `up ${counted(ranks, "rank")}, +${fighter.fate_gained} fate`),
    ),
    h(
      ".row.spread",
      h("p", h("b", fighter.fate_left), " fate to spend", rank > from && ` from rank ${from}`),
      !due && h("a.button", spend, `Open ${name}`),
    ),
  );
}
