"""What does not fit a narrow window."""

import re

WORDS = "main :is(label, button, a, th, td, h1, h2, h3, p)"
# A menu is measured by its chosen words.
_CLIPPED = """(selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.textContent && element.checkVisibility())
  .filter((element) => !element.closest(".unseen, .thumbnail, .card, svg, textarea"))
  .filter((element) => {
    let wanted = element.scrollWidth;
    if (element.matches("select")) {
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = getComputedStyle(element).font;
      wanted = pen.measureText(element.selectedOptions[0]?.text ?? "").width + 36;
    }
    const cut = element.clientWidth > 0 && wanted > element.clientWidth + 2;
    return cut || element.getBoundingClientRect().right > document.documentElement.clientWidth;
  })
  .map((element) => element.selectedOptions?.[0].text ?? element.textContent)"""
_SMALL = """() => [...document.querySelectorAll("button, a, input, select, summary")]
  .filter((element) => element.checkVisibility() && !element.matches(".skip"))
  .filter((element) => {
    const label = element.type === "checkbox" ? element.labels[0] : element.closest("label");
    const { width, height } = (label ?? element).getBoundingClientRect();
    return Math.min(width, height) < 43.9;
  })
  .map((element) => element.ariaLabel ?? (element.labels?.[0] ?? element).textContent)"""


def clipped(page, selector=WORDS):
    """The words that spill out of their place, or out of the window."""
    return page.evaluate(_CLIPPED, selector)


def nameless(page):
    """The controls that a screen reader could not name."""
    controls = "button|link|textbox|checkbox|radio|combobox|spinbutton|switch|meter|img"
    return re.findall(rf'- (?:{controls})\b(?! ").*', page.locator("body").aria_snapshot())


def too_small(page):
    """The controls under 44 px either way. A checkbox is pressed by its label."""
    return page.evaluate(_SMALL)
