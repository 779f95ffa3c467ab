// Parts of a form that are updated in place, so that typing and focus outlast each change.

import { fill, h, newId } from "../dom.js";
import { faultList } from "../editor.js";

export const idOf = (keys) => keys.join("/");

/** Keeps `element`'s children matched to some specs. `make(spec)` gives `{ element, update }`. */
export class Parts {
  #parts = new Map();

  constructor(element, keyOf, make) {
    Object.assign(this, { element, keyOf, make });
  }

  update(specs, context) {
    const old = this.#parts;
    this.#parts = new Map(
      specs.map((spec) => [this.keyOf(spec), old.get(this.keyOf(spec)) ?? this.make(spec)]),
    );
    for (const [key, part] of old) if (!this.#parts.has(key)) part.element.remove();
    specs.forEach((spec, index) => {
      const part = this.#parts.get(this.keyOf(spec));
      const there = this.element.children[index] ?? null;
      if (there !== part.element) this.element.insertBefore(part.element, there);
      part.update(spec, context);
    });
  }
}

/** Gives each fault to the innermost field, entry or group that holds its place in the file. */
export function placeFaults(parts, faults, path) {
  const inside = (spec) => spec.groups ?? spec.rows ?? spec.fields ?? [];
  const within = (spec) => [spec, ...inside(spec).flatMap(within)];
  const specs = parts.flatMap(within).filter((spec) => spec.keys);
  const holders = new Map(specs.map((spec) => [idOf(spec.keys), spec]));
  const [placed, rest] = [new Map(), []];
  for (const fault of faults) {
    const keys = fault.file === path && !fault.form.in_text ? (fault.field ?? fault.keys) : [];
    const holder = keys
      .map((_, cut) => holders.get(idOf(keys.slice(0, keys.length - cut))))
      .find(Boolean);
    if (holder) placed.set(holder, [...(placed.get(holder) ?? []), fault]);
    else rest.push(fault);
  }
  return { placed, rest };
}

/** Where a part shows its faults. `update` answers whether any is an error. */
export function faultSlot() {
  const element = h(".fault-slot", { id: newId() });
  return {
    element,
    update(spec, { placed }) {
      const faults = placed.get(spec) ?? [];
      fill(element, faults.length > 0 && faultList(faults, faults[0].file));
      element.parentElement.classList.toggle("at-fault", faults.length > 0);
      return faults.some((fault) => fault.severity === "error");
    },
  };
}
