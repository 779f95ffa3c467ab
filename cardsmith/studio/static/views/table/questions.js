// What a fight asks of a person, and what it says at the end.

import { capital, fill, h } from "../../dom.js";
import { markCard } from "./marking.js";

export const actionOptions = ({ actions, meanings }) =>
  actions.map((action) => [action, capital(action), meanings[action]]);

export const intellectOptions = ({ multiplied, plain }) => [
  [true, "Use it", `${multiplied} dice`],
  [false, "Keep my bonuses", `${plain} dice`],
];

/** `options` are [answer, label, note]; the first is the main one. */
export function optionButtons(options, onanswer) {
  const button = ([answer, label, note], index) =>
    h(
      index ? "button" : "button.primary",
      { onclick: () => onanswer(answer) },
      label,
      note && h("small", note),
    );
  return h(".options", options.map(button));
}

const QUESTIONS = {
  "choose-action"(bout, { fighter, actions, meanings, step }) {
    const options = actionOptions({ actions: step ? [step.answer] : actions, meanings });
    return bout.choose(`${fighter}’s turn`, null, options, { more: !step && advice(bout) });
  },

  "choose-intellect"(bout, decision) {
    const options = intellectOptions(decision);
    return bout.choose("Use intellect?", capital(decision.text), options, { more: advice(bout) });
  },

  async "choose-marking"(bout, decision) {
    const { fighter, side, opponent, allowance, situation } = decision;
    if (!allowance.successes) return "";
    const theirs = side === "offense" ? situation.defense_successes : situation.attack_successes;
    const secret = bout.people.length === 2 && theirs > 0;
    if (secret) {
      const words = `${opponent}, look away while ${fighter} marks.`;
      await bout.choose(`Over to ${fighter}`, words, [[true, "I’m ready"]]);
      bout.wait();
    }
    return markCard(bout, bout.corner(fighter), decision, !secret || side === "defense");
  },
};

/** Resolves to the person's answer. */
export async function decide(bout, decision) {
  bout.guide.ask(decision.step);
  const answer = await QUESTIONS[decision.kind](bout, decision);
  bout.guide.ask(null);
  return answer;
}

/** Resolves to whether a rematch is wanted. */
export function showResult(bout, { text, winners }) {
  const title = winners.length ? `${winners[0]} wins` : "Draw";
  const options = [
    !bout.guide.active && [true, "Rematch"],
    [false, "Choose fighters"],
  ].filter(Boolean);
  return bout.choose(title, `${capital(text)}.`, options, { kind: "result" });
}

/** A button that says what the computer would answer. What it says goes with the question. */
export function advice(bout) {
  const words = h("p.hint", { role: "status" });
  const onclick = async () => {
    fill(words, "Thinking…");
    try {
      const { hint, caveats } = await bout.hint();
      const deeds = hint.map(({ text }) => text).join(" or ");
      fill(words, `The strong computer would ${deeds}. `, caveats.join(" "));
    } catch (error) {
      fill(words, capital(error.message));
    }
  };
  return h(".row.advice", h("button.small", { onclick }, "Hint"), words);
}
