// The fields of a form, each with its label, control, price and faults.

import { fill, h, newId, set } from "../dom.js";
import { CONTROLS } from "./controls.js";
import { faultSlot, idOf, Parts } from "./parts.js";

export const fieldParts = (file) =>
  new Parts(
    h(".fields"),
    (field) => `${idOf(field.keys)} ${field.control}`,
    (field) => fieldPart(file, field),
  );

export function groupPart(file, { title }) {
  const [fields, faults] = [fieldParts(file), faultSlot()];
  return {
    // Faults go last, so that the fields do not jump from under the pointer as they come and go.
    element: h(".group", title && h("h3", title), fields.element, faults.element),
    update(group, context) {
      fields.update(group.fields, context);
      faults.update(group, context);
    },
  };
}

function fieldPart(file, first) {
  let spec = first;
  let waiting = 0;

  async function changed() {
    waiting += 1;
    const request = () => {
      const value = control.read();
      if (value === undefined) return null;
      return { fields: [{ keys: spec.keys, value: value === spec.default ? null : value }] };
    };
    await file.edit(request, control.typed ? idOf(spec.keys) : null);
    waiting -= 1;
    if (!waiting) showValue();
  }

  function showValue(cause) {
    const typing = control.typed && control.input === document.activeElement;
    if (["history", "disk"].includes(cause) || !(waiting || typing)) control.show(spec);
  }

  const control = CONTROLS[first.control](changed, file);
  const [name, price, hint] = [h("span"), h("span.price"), h("small.hint", { id: newId() })];
  const faults = faultSlot();
  const input = set(control.input, {
    id: newId(),
    "aria-describedby": `${faults.element.id} ${hint.id}`,
    onblur: () => showValue(),
  });
  const label = input.role
    ? h("span.label", { id: newId() }, name)
    : h("label", { for: input.id }, name);
  if (input.role) set(input, { "aria-labelledby": label.id });
  const element = h(
    `.field.${first.control}-field`,
    { "data-name": first.keys.at(-1) === "name", "data-narrow": first.narrow },
    h(".field-head", label, price),
    control.element ?? input,
    hint,
    faults.element,
  );
  return {
    element,
    update(latest, context) {
      spec = latest;
      fill(name, spec.label);
      fill(price, spec.price);
      fill(hint, spec.hint).hidden = !spec.hint;
      control.limit?.(spec);
      showValue(context.cause);
      set(input, { "aria-invalid": faults.update(spec, context) });
    },
  };
}
