// Controls that a finger can work.

import { h, labelled } from "../../dom.js";

/** A number between − and +. `value` is null while it is empty. */
export function counter(label, attributes, hint) {
  const inputmode = attributes.min < 0 ? null : "numeric";
  const input = h("input", { type: "number", inputmode, required: true, ...attributes });
  const step = (name, sign, by) => {
    const onclick = () => {
      input.stepUp(by);
      input.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return h("button", { onclick, tabindex: -1, "aria-label": `${name} ${label}` }, sign);
  };
  const [element, stepper] = [labelled(label, input, hint), h(".stepper")];
  input.replaceWith(stepper);
  stepper.append(step("Lower", "−", -1), input, step("Raise", "+", 1));
  return {
    element,
    input,
    get value() {
      return input.value === "" ? null : input.valueAsNumber;
    },
  };
}

/** A checkbox whose whole label can be pressed. */
export function tick(words, attributes = {}) {
  const input = h("input", { type: "checkbox", ...attributes });
  return { input, element: h("label.check", input, words) };
}

/** `options` holds [value, label] pairs. */
export const menu = (options, value) =>
  h(
    "select",
    { value },
    options.map(([value, label]) => h("option", { value }, label)),
  );

export const SIDES = { party: "The party", foes: "The foes" };
export const SEATS = {
  plays: { words: "The table plays", otherwise: "computer" },
  rolls: { words: "The table rolls", otherwise: "cardsmith" },
};

/** A seat, from whether the table does each of `SEATS`. */
export const seatOf = (byTable) =>
  Object.fromEntries(
    Object.entries(SEATS).map(([job, { otherwise }]) => [job, byTable(job) ? "table" : otherwise]),
  );
