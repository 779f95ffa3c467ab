// What an ability is worth. Measuring takes thousands of fights, so it waits to be asked.

import { background } from "../../api.js";
import { capital, fill, h, set } from "../../dom.js";

export function worthPart(file) {
  let [worth, work] = [null, null];
  const button = h("button.small", { onclick: measure }, "What is it worth?");
  const result = h("div", { role: "status" });
  const element = h(".worth", button, result);

  async function measure() {
    work?.abort();
    const { signal } = (work = new AbortController());
    addEventListener("hashchange", () => work.abort(), { signal });
    const bar = h("progress", { "aria-label": "Measuring", max: 1 });
    const onnews = ({ progress }) => progress && set(bar, { value: progress });
    fill(result, bar);
    try {
      const body = { path: file.path, text: file.text, ability: worth.ability };
      const { words, notes } = await background("/api/contestant/worth", body, signal, onnews);
      const how = notes.map((note) => h("p.hint", note));
      fill(result, h("p", words), h("details", h("summary", "How it was measured"), how));
    } catch (error) {
      if (!signal.aborted) fill(result, h("p.problem", capital(error.message)));
    }
  }

  return {
    element,
    update(row) {
      if (row.worth?.design !== worth?.design) {
        work?.abort();
        fill(result);
      }
      worth = row.worth;
      element.hidden = !worth;
    },
  };
}
