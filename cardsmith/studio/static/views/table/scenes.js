// How each event of a fight is shown. A scene may wait, and the next one waits for it.

import { capital, h, useStyles } from "../../dom.js";
import { picture } from "../../picture.js";
import { animate, dice } from "./hud.js";
import { flavor } from "./key.js";

await useStyles(import.meta.url);

const MOST_SPOKEN = 12;
const happened = (beat, kind) => beat.events.find((event) => event.kind === kind);

/** What to shout for a beat, and in which colour. */
function shout(beat, guard) {
  const [hit, counter] = [happened(beat, "hit"), happened(beat, "countered")];
  if (happened(beat, "knocked-out")) return ["K.O.", "big"];
  if (counter) return [counter.combo_breaker ? "Combo breaker!" : "Counter!", "big"];
  if (happened(beat, "reversed")) return ["Reversal!", "cool"];
  if (happened(beat, "pricked")) return ["Thorns!", "cool"];
  if (happened(beat, "absorbed")?.spirit) return ["Absorbed", "cool"];
  if (happened(beat, "stopped")) return [guard.evades ? "Dodged" : "Blocked", "cool"];
  if (hit?.boxes.length > 1) return [`${hit.boxes.length}-hit combo!`, "hot"];
  if (happened(beat, "staggered")) return ["Staggered!", "hot"];
  if (happened(beat, "drained")?.life) return ["Drained!", "hot"];
  if (happened(beat, "sapped")?.spirit) return ["Sapped!", "hot"];
  if (hit) return [hit.grabs ? "Grabbed!" : hit.damage ? "Hit!" : "No damage", "hot"];
  if (happened(beat, "taunted")?.worked) return ["Taunt!", "plain"];
  return null;
}

/** A beat between two corners: its `element`, and the `cry` and `kind` of its shout. */
export function beatRow(beat, attacker, defender) {
  const blow = beat.attack && attacker.symbols("offense")[beat.attack];
  const guard = beat.defense && defender.symbols("defense")[beat.defense];
  const [cry, kind] = shout(beat, guard) ?? [null, "plain"];
  const icons = [blow, guard].map((symbol) => (symbol ? picture(symbol.icon) : h("span.nothing")));
  const [left, right] = attacker.index ? icons.reverse() : icons;
  const results = beat.events.map((event) => h("span", event.text));
  const reasons = beat.reasons.map(({ text, terms }) =>
    h(terms.length ? "span.reason.sum" : "span.reason", capital(text)),
  );
  const words = h("p", h("small", capital(beat.text.split("; ")[0])), results, reasons);
  return { element: h(`li.beat.${kind}`, left, words, right), cry, kind };
}

/** What went into a roll for offense or defense. */
export function poolWords({ side, terms, changes }) {
  const signed = ({ source, amount }, place) =>
    `${source} ${place && amount > 0 ? "+" : ""}${amount}`;
  return capital([...terms, ...changes].map(signed).join(", ") || side);
}

function rolled(bout, name, what, roll, successes) {
  bout.corner(name).roll(h("small", what), dice(roll, bout.success, successes));
}

async function told(bout, event, pause = 900) {
  bout.tell(h("li", capital(event.text)));
  await bout.pause(pause);
}

const SCENES = {
  async "initiative-rolled"(bout, { fighters, rolls }) {
    fighters.forEach((name, index) => rolled(bout, name, "Initiative", rolls[index]));
    await bout.pause(900);
  },

  async "order-set"(bout, { fighters }) {
    bout.tell(h("li", `${fighters[0]} moves first`));
    await bout.flash("Fight!", "big", 900);
  },

  "round-began": (bout, { round }) => (bout.round = round),

  async "turn-began"(bout, { fighter, review, lesson }) {
    const corner = bout.corner(fighter);
    if (review) bout.guide.review(review);
    if (review || corner.seat.player !== "person") await bout.nextScene(`${fighter}’s turn`);
    bout.showRound();
    if (lesson) bout.guide.teach(lesson);
    // The last lesson's marks would be taken for part of the new one.
    if (review)
      await bout.turnUp(...bout.corners.map((c) => [c.name, c === corner ? "offense" : "defense"]));
    for (const { bar, name } of bout.corners) bar.element.classList.toggle("up", name === fighter);
  },

  async rolled(bout, event) {
    const { fighter, side, opponents, roll, successes } = event;
    if (side === "offense") {
      bout.clear();
      await bout.turnUp([fighter, "offense"], [opponents[0], "defense"]);
    }
    rolled(bout, fighter, poolWords(event), roll, successes);
    await bout.pause(650);
  },

  async revealed(bout, { attacker, defender, attack, defense, delay }) {
    await bout.turnUp([attacker, "offense", attack], [defender, "defense", defense, delay]);
    for (const { card } of bout.corners) if (!bout.hurried) animate(card.element, "flipped");
    if (!attack && !defense) bout.tell(h("li", "Neither has anything to mark"));
    await bout.pause(900);
  },

  async "move-made"(bout, { fighter, side, move, text }) {
    const { moves } = bout.corner(fighter).profile;
    const known = moves.find((one) => one.name === move && one.side === side);
    bout.tell(h("li.big.move", text, flavor(known?.flavor)));
    await bout.flash(move, "move", 1300);
  },

  async beat(bout, beat) {
    const [attacker, defender] = [bout.corner(beat.attacker), bout.corner(beat.defender)];
    const { element, cry, kind } = beatRow(beat, attacker, defender);
    attacker.light(beat.attack_box);
    defender.light(beat.defense_box);
    bout.tell(element);
    const [counter, taunt] = [happened(beat, "countered"), happened(beat, "taunted")];
    if (cry) await bout.flash(cry, kind, taunt ? 1600 : 1100);
    else await bout.pause(beat.events.length ? 1100 : 600);
    if (!counter || !(counter.attack_successes || counter.defense_successes)) return;
    await bout.nextScene(`${counter.fighter} strikes back`, { clear: false });
    await bout.turnUp([counter.fighter, "offense"], [counter.opponent, "defense"]);
    const left = (count) => [h("small", "After the counter"), h("b.count", `${count} left`)];
    bout.corner(counter.fighter).roll(left(counter.attack_successes));
    bout.corner(counter.opponent).roll(left(counter.defense_successes));
  },

  recharged: restored,
  recovered: restored,

  async ran(bout, event) {
    bout.clear();
    rolled(bout, event.fighter, "Running", event.rolls[0]);
    rolled(bout, event.chaser, "Giving chase", event.rolls[1]);
    await told(bout, event, 500);
    await bout.flash(event.escaped ? "Escaped!" : "Caught!", "hot", 900);
  },

  async "knocked-out"(bout, event) {
    await told(bout, event, 0);
    await bout.flash("K.O.", "big", 1100);
  },

  async ended(bout, { reason, lesson }) {
    if (reason === "round limit") await bout.flash("Time!", "big", 1100);
    if (lesson) bout.guide.teach(lesson);
  },
};

async function restored(bout, event) {
  bout.clear();
  rolled(bout, event.fighter, event.kind === "recharged" ? "Recharge" : "Recover", event.roll);
  await told(bout, event);
}

/** An event in words, for the log and for screen readers. */
export const wordsFor = ({ text, reasons = [] }) =>
  [text, ...reasons.map((reason) => reason.text)].map(capital).join(". ");

/** The last few of such lines, to be heard. */
export const spoken = (lines) =>
  lines
    .slice(-MOST_SPOKEN)
    .map((line) => line.replace(/\.?$/, "."))
    .join(" ");

export const playScene = (bout, event) => (SCENES[event.kind] ?? told)(bout, event);
