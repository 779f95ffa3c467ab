// Life and spirit bars, dice, and the words that flash across the table.

import { capital, counted, fill, h, set, useStyles } from "../../dom.js";

await useStyles(import.meta.url);

const MOST_PIPS = 12;
const LOW_LIFE = 0.25;
// Which of a die's nine places hold a pip.
const PIPS = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

/** Restart an element's CSS animation. */
export function animate(element, name) {
  element.classList.remove(name);
  element.getBoundingClientRect();
  element.classList.add(name);
}

const badges = (corner) => [
  corner.venom > 0 && h("span.badge.error", `venom ${corner.venom}`),
  corner.frozen && h("span.badge.quiet", "frozen"),
  corner.stagger > 0 &&
    corner.standing &&
    h("span.badge.warning", `Staggered: next roll -${counted(corner.stagger, "die", "dice")}`),
  corner.taunts.map(({ trait, taunter, effect }) =>
    taunter === corner.name
      ? h("span.badge", `${capital(trait)}: ${effect}`)
      : h("span.badge.warning", `Foe’s ${trait}: ${effect}`),
  ),
];

export function lifeBar(index) {
  const [name, figure, change] = [
    h("h2"),
    h("span.figure", { "aria-hidden": true }),
    h("span.change", { "aria-hidden": true }),
  ];
  const bar = h(".life", { role: "meter", "aria-valuemin": 0 }, h("i.trail"), h("i.level"));
  const [spirit, states] = [h(".spirit", { role: "meter", "aria-valuemin": 0 }), h(".states")];
  const figures = h("ul.figures");
  const element = h(
    `.fighter.seat-${index}`,
    h(".over", name, figure),
    bar,
    h(".under", spirit, states),
    figures,
    change,
  );
  let last;
  return {
    element,
    /** What goes into the sums of the beats. It does not change in a fight. */
    showFigures(owner, { damage, armor, regain, effects }) {
      const entry = ([what, amount]) => h("li", `${what} `, h("b", amount));
      const effect = ([what, words]) =>
        h("li.effect", { title: capital(words) }, what, h("span.unseen", `: ${words}`));
      fill(
        set(figures, { "aria-label": `${owner}’s damage, armor and regain` }),
        h("li", h("small", "Damage")),
        Object.entries(damage).map(entry),
        Object.entries(effects).map(effect),
        h("li.own", "armor ", h("b", armor), " regain ", h("b", regain)),
      );
    },
    /** A corner may bring its `effects` in words. `title` is what stands for its name. */
    show(corner, { quietly, title = corner.name }) {
      const { life, max_life: most } = corner;
      const meter = (what, now, max) => ({
        "aria-label": `${corner.name}’s ${what}`,
        "aria-valuenow": now,
        "aria-valuemax": max,
        "aria-valuetext": `${now} of ${max}`,
      });
      fill(name, title);
      fill(figure, life);
      set(bar, { ...meter("life", life, most), style: { "--life": `${(100 * life) / most}%` } });
      bar.classList.toggle("low", life <= most * LOW_LIFE);
      set(spirit, meter("spirit", corner.spirit, corner.max_spirit));
      const pip = (_, place) => h(place < corner.spirit ? "i.on" : "i");
      fill(
        spirit,
        h("small", "Spirit"),
        corner.max_spirit > MOST_PIPS
          ? corner.spirit
          : Array.from({ length: corner.max_spirit }, pip),
      );
      fill(
        states,
        corner.effects?.map((words) => h("span.badge.warning", words)) ?? badges(corner),
      );
      if (last !== undefined && life !== last && !quietly) {
        fill(change, life > last ? `+${life - last}` : `−${last - life}`);
        change.classList.toggle("gain", life > last);
        animate(change, "rising");
        if (life < last) animate(bar, "struck");
      }
      last = life;
    },
  };
}

/** A roll, with the dice that succeed lit. `successes` may differ from them, after a taunt. */
export function dice(roll, success, successes = roll.successes) {
  const die = (face, index) =>
    h(
      face >= success ? "span.die.hit" : "span.die",
      { style: { "animation-delay": `${Math.min(index, 10) * 35}ms` } },
      PIPS[face]
        ? Array.from({ length: 9 }, (_, place) => h(PIPS[face].includes(place) ? "i.on" : "i"))
        : h("b", face),
    );
  const label = `Rolled ${roll.faces.join(", ") || "no dice"}`;
  return [
    h(".faces", { role: "img", "aria-label": label }, roll.faces.map(die)),
    h("b.count", counted(successes, "success", "successes")),
  ];
}

export function callout() {
  const element = h(".callout", { "aria-hidden": true });
  return { element, flash: (words, kind = "plain") => fill(element, h(`b.${kind}`, words)) };
}
