// Drawings from the server: the only markup that the page takes in, and its text comes escaped.

import { h, set } from "./dom.js";

const rules = { createHTML: (svg) => svg };
const policy = globalThis.trustedTypes?.createPolicy("drawing", rules) ?? rules;
const fonts = new Set();
const sheet = new CSSStyleSheet();
// Letters must be set exactly as they were measured.
sheet.replaceSync(`svg {
  display: block; width: 100%; height: 100%; font: 400 16px sans-serif; font-kerning: none;
  font-variant-ligatures: none; letter-spacing: 0; text-transform: none; text-shadow: none;
  text-rendering: geometricPrecision; user-select: none; -webkit-user-select: none;
}`);

/** Shows what `drawing_json` gives. With no label it is hidden from screen readers. */
export class Picture {
  element = h(".picture");
  // Drawings share ids, so each needs a tree of its own.
  #tree = this.element.attachShadow({ mode: "open" });
  #shown;

  show(drawing, label) {
    set(this.element, {
      role: label && "img",
      "aria-label": label,
      "aria-hidden": label ? null : true,
    });
    if (drawing.svg === this.#shown) return this.element;
    this.#shown = drawing.svg;
    for (const name of drawing.fonts.filter((name) => !fonts.has(name))) {
      fonts.add(name);
      document.fonts.add(
        new FontFace(name, `url("/fonts/${encodeURIComponent(name)}")`, { display: "block" }),
      );
    }
    const parsed = new DOMParser().parseFromString(policy.createHTML(drawing.svg), "image/svg+xml");
    this.#tree.adoptedStyleSheets = [sheet];
    this.#tree.replaceChildren(parsed.documentElement);
    return set(this.element, { style: { "aspect-ratio": `${drawing.width} / ${drawing.height}` } });
  }
}

export const picture = (drawing, label) => new Picture().show(drawing, label);
