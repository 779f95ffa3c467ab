// The GM's word, each in a dialog. What it enters is for the fight as it stood when it opened.

import { ask, capital, choices, counted, fill, h, labelled } from "../../dom.js";
import { entryOf, entryOptions, folder, kindsThat } from "../../folder.js";
import { counter, menu, SEATS, seatOf, SIDES, tick } from "./fields.js";

const signed = (dice) => `${dice < 0 ? "−" : "+"}${counted(Math.abs(dice), "die", "dice")}`;

function rule(run, title, body, action, entries) {
  const { version } = run.fight;
  return ask(title, h(".stack.ruling", body), action, () => {
    const made = entries().filter(Boolean);
    return made.length && run.enter(made, version);
  });
}

export function changeFighter(run, who) {
  const now = run.fighter(who);
  const life = counter(
    "Life",
    { min: 0, max: now.max_life, value: now.life },
    `Of ${now.max_life}.`,
  );
  const spirit = counter(
    "Spirit",
    { min: 0, max: now.max_spirit, value: now.spirit },
    `Of ${now.max_spirit}.`,
  );
  const opponents = run.fight.fighters.filter(({ side }) => side !== now.side);
  const by = menu([["", "Nobody"], ...opponents.map(({ name }) => [name, name])], "");
  const felled = labelled("Knocked out by", by, "Who gets the score.");
  const falls = () => now.life > 0 && life.value === 0;
  felled.hidden = true;
  const dice = counter("Extra dice", { min: -99, max: 99, value: 0 });
  const why = h("input", { maxlength: 60, autocomplete: "off", placeholder: "High ground" });
  const once = tick("For the next roll only");
  // Modifiers with the same reason come off together.
  const lifts = [...new Set(now.modifiers.map(({ why }) => why))].map((why) => {
    const amounts = now.modifiers.filter((one) => one.why === why).map(({ dice }) => signed(dice));
    return { why, ...tick(`Take off ${amounts.join(" and ")}${why && ` (${why})`}`) };
  });
  const jobs = Object.entries(SEATS).map(([job, { words }]) => [
    job,
    tick(words, { checked: now[job] === "table" }),
  ]);
  const out = tick("Take out of the fight, with no score for anyone");
  const apart = h(
    ".apart",
    h(
      ".two",
      jobs.map(([, { element }]) => element),
    ),
    now.standing && out.element,
  );
  life.input.addEventListener("input", () => ([felled.hidden, apart.hidden] = [!falls(), falls()]));
  const body = [
    now.effects.map((words) => h("p.hint", capital(words))),
    h(".two", life.element, spirit.element),
    felled,
    h(".two", dice.element, labelled("Because of", why)),
    h(
      "div",
      once.element,
      lifts.map(({ element }) => element),
    ),
    apart,
  ];
  return rule(run, who, body, "Apply", () => {
    const seat = seatOf((job) => Object.fromEntries(jobs)[job].input.checked);
    // The fight plays on after each entry, so whatever may end a turn comes last.
    return [
      spirit.value !== now.spirit && { do: "spirit", who, spirit: spirit.value },
      ...lifts.map(({ why, input }) => input.checked && { do: "lift", who, why }),
      dice.value && {
        do: "modifier",
        who,
        dice: dice.value,
        why: why.value,
        once: once.input.checked,
      },
      life.value !== now.life && { do: "life", who, life: life.value, by: falls() ? by.value : "" },
      out.input.checked && !falls() && { do: "out", who },
      !out.input.checked &&
        !falls() &&
        jobs.some(([job]) => seat[job] !== now[job]) && { do: "seat", who, ...seat },
    ];
  });
}

export function bringIn(run) {
  const playable = folder.entries(...kindsThat((kind) => kind.playable));
  // There is one of each player's fighter.
  const present = ({ kind, name }) => kind === "fighter" && run.fighter(name);
  const usable = playable.filter((entry) => !entry.errors && !present(entry));
  const people = usable.filter(({ kind }) => kind !== "style");
  const who = h(
    "select",
    { required: true },
    h("option", { value: "" }, "Choose…"),
    entryOptions(people.length ? people : usable),
  );
  const count = counter("How many", { min: 1, value: 1 });
  const life = h("input", { type: "number", inputmode: "numeric", min: 1, placeholder: "Full" });
  let side = "foes";
  const body = [
    labelled("Who", who),
    choices("Joins", Object.entries(SIDES), side, (chosen) => (side = chosen)),
    h(".two", count.element, labelled("Life", life)),
    h("p.hint", "A latecomer goes last in the turn order."),
  ];
  return rule(run, "Bring in a latecomer", body, "Bring in", () => {
    const { path, bundled } = entryOf(who.value) ?? { path: who.value };
    const numbers = { count: count.value, life: life.value ? life.valueAsNumber : null };
    return [{ do: "join", source: { path, bundled }, side, ...numbers }];
  });
}

export function reorder(run) {
  const { fighters, next_order: order } = run.fight;
  const [names, list] = [order.length ? order : fighters.map(({ name }) => name), h(".two")];
  let first = [];
  const pick = (name) => {
    const place = first.indexOf(name) + 1;
    const onclick = () => {
      first = place ? first.filter((other) => other !== name) : [...first, name];
      show();
    };
    return h(
      "button.pick",
      { onclick, "aria-pressed": place > 0, "data-key": name },
      place > 0 && `${place}. `,
      name,
    );
  };
  const show = () => fill(list, names.map(pick));
  const body = [
    h("p", "Press the fighters in the order of their turns. The rest follow as they stand here."),
    show(),
    h(
      "p.hint",
      order.length
        ? "Nobody gains or loses a turn this round."
        : "This takes the place of the initiative rolls.",
    ),
  ];
  return rule(run, "Turn order", body, "Use this order", () => [
    (first.length || !order.length) && { do: "order", names: first.length ? first : names },
  ]);
}

export function endFight(run) {
  let winner = "party";
  const sides = [...Object.entries(SIDES), ["nobody", "Nobody"]];
  const body = [
    choices("Who wins?", sides, winner, (chosen) => (winner = chosen)),
    h("p.hint", "Only those who were knocked out give a score. Undo takes this back."),
  ];
  return rule(run, "End the fight", body, "End it", () => [{ do: "end", winner }]);
}
