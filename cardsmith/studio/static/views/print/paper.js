// The paper, the layout and the look.

import { capital, choices, fill, h, labelled, panel } from "../../dom.js";
import { folder } from "../../folder.js";
import { downloadButton } from "./downloads.js";

const LAYOUTS = {
  single: ["One-sided", "Each card by itself."],
  duplex: ["Two-sided", "Defense is printed behind offense."],
  fold: ["Fold", "Fold defense behind offense, then laminate."],
};
const OTHER = "other";

export function paperPanel(order, options, signal) {
  const { themes, sizes, defaults, max_copies: max, dpi_range: dpi } = options;
  const setting = (key, usual) => order.setting(key, usual);
  const choose = (key) => (value) => {
    order.choose(key, value);
    adjust();
  };
  const radios = (key, legend, pairs) => choices(legend, pairs, setting(key), choose(key));
  const select = (key, label, pairs) => {
    // The project's theme is not a choice made here, which would win over a style's own.
    const value = (key === "theme" ? order.request().theme : setting(key)) ?? pairs[0][0];
    const all = pairs.some(([known]) => known === value) ? pairs : [...pairs, [value, value]];
    const onchange = ({ target }) => choose(key)(target.value);
    return labelled(
      label,
      h(
        "select",
        { value, onchange, "data-key": key },
        all.map(([value, words]) => h("option", { value }, words)),
      ),
    );
  };
  const text = (key, label, placeholder, hint) =>
    labelled(
      label,
      h("input", {
        value: setting(key, ""),
        placeholder,
        "data-key": key,
        onchange: ({ target }) => choose(key)(target.value),
      }),
      hint,
    );
  const whole = (key, label, usual, limits) => {
    const onchange = ({ target }) => target.reportValidity() && choose(key)(target.valueAsNumber);
    return labelled(
      label,
      h("input", {
        type: "number",
        required: true,
        value: setting(key, usual),
        onchange,
        ...limits,
      }),
    );
  };
  const about = h("p.hint");
  const duplex = h(
    ".stack",
    radios("flip", "The printer turns the paper on its", [
      ["long", "Long edge"],
      ["short", "Short edge"],
    ]),
    text("offset", "Move the backs right, down", "0mm, 0mm", "The test page tells you how far."),
    downloadButton("calibration", "Download the test page", order, signal),
  );
  function adjust() {
    about.textContent = LAYOUTS[setting("layout")][1];
    duplex.hidden = !order.twoSided;
  }
  adjust();
  const theme = h("div");
  function followFolder() {
    const looks = [
      ["", options.settings.theme ? "Each style’s own, or the project’s" : "Each style’s own"],
      ...themes.map((name) => [name, capital(name)]),
      ...folder.entries("theme").map(({ path, label }) => [path, label]),
    ];
    fill(theme, select("theme", "Theme", looks));
  }
  const check = (key, words) => {
    const onchange = ({ target }) => choose(key)(target.checked);
    const box = h("input", { type: "checkbox", checked: setting(key, false), onchange });
    return h("label.check", box, words);
  };
  const more = h(
    ".stack",
    select("marks", "Cut by", [
      ["corners", "Corner marks"],
      ["lines", "Lines"],
      ["none", "Nothing"],
    ]),
    text("margin", "Margin", defaults.margin, "The edge that your printer cannot reach."),
    text("gap", "Gap between cards", defaults.gap),
    text("bleed", "Bleed", "0mm"),
    whole("dpi", "PNG dots per inch", defaults.dpi, { min: dpi[0], max: dpi[1] }),
    check("fillable", "Sheets that can be typed in"),
    check("public", "Hide contestants' impulses and goals"),
  );
  const folded = h("details", h("summary", "More"), more);
  const element = panel(
    "Paper",
    paperSize(order, options.papers),
    h(
      "div",
      radios(
        "layout",
        "Layout",
        Object.entries(LAYOUTS).map(([value, [words]]) => [value, words]),
      ),
      about,
    ),
    duplex,
    select(
      "size",
      "Card size",
      Object.entries(sizes).map(([name, size]) => [name, `${capital(name)}, ${size}`]),
    ),
    theme,
    whole("copies", "Copies", 1, { min: 1, max }),
    folded,
  );
  /** A length that may be what is refused must not be out of sight. */
  function reveal() {
    const { margin, gap, bleed } = order.request();
    if (margin || gap || bleed) folded.open = true;
  }
  /** Makes the choices that a note suggests, in sight. */
  function use(suggested) {
    folded.open = true;
    for (const [key, value] of Object.entries(suggested)) {
      const field = more.querySelector(`[data-key="${key}"]`);
      field.value = value;
      field.focus();
      order.choose(key, value);
    }
  }
  return { element, followFolder, reveal, use };
}

/** `papers` has the size of each that has a name. Any other is typed. */
function paperSize(order, papers) {
  const first = order.setting("paper");
  const named = Object.hasOwn(papers, first);
  // Until something is typed, the pages stay as they were.
  const useTyped = () => typed.value.trim() && order.choose("paper", typed.value);
  const typed = h("input", { value: named ? "" : first, onchange: useTyped });
  const other = labelled("Width and height", typed, "With a unit: 105x148mm, or 8.5 x 13 in.");
  const about = h("p.hint");
  function show(name) {
    other.hidden = name !== OTHER;
    fill(about, papers[name]).hidden = name === OTHER;
  }
  function onchange(name) {
    show(name);
    if (name === OTHER) useTyped();
    else order.choose("paper", name);
  }
  const pairs = [...Object.keys(papers), OTHER].map((name) => [name, capital(name)]);
  show(named ? first : OTHER);
  return h(".papers", choices("Paper size", pairs, named ? first : OTHER, onchange), about, other);
}
