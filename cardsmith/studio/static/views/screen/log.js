// What has happened: the latest turn first, so that it stands next to the question.

import { capital, fill, h, panel, set, toast } from "../../dom.js";
import { dice } from "../table/hud.js";
import { beatRow, poolWords, spoken, wordsFor } from "../table/scenes.js";

export class Log {
  #turns = new Map();
  #list = h("ol.turns");
  #said = [];

  /** `onearlier`: more of the log is wanted. */
  constructor(run, onearlier) {
    this.run = run;
    this.earlier = h("button", { onclick: onearlier }, "Show earlier turns");
    this.element = panel("The log", this.#list, this.earlier);
    this.element.classList.add("fight-log");
  }

  /** Gives what is new since the last time, in words for a screen reader. */
  show({ log, last_entry: last }) {
    const told = log.filter(({ events }) => events.some(({ kind }) => kind !== "turn-began"));
    const keyed = told.map((turn) => [JSON.stringify(turn), turn]);
    this.#turns = new Map(
      keyed.map(([key, turn]) => [key, this.#turns.get(key) ?? this.#turn(turn)]),
    );
    fill(this.#list, [...this.#turns.values()].reverse());
    set(this.earlier, { hidden: !log[0]?.place });
    set(this.element, { hidden: !told.length });
    const before = new Set(this.#said);
    const lines = log.flatMap(({ place, events }) =>
      events.map((event, index) => [`${place} ${index} ${event.text}`, wordsFor(event)]),
    );
    this.#said = lines.map(([key]) => key);
    const news = lines.filter(([key]) => !before.has(key)).map(([, words]) => words);
    return news.length ? spoken(news) : last && `Last entry: ${last}`;
  }

  #turn({ round, events }) {
    const begun = events[0].kind === "turn-began";
    const title = begun ? `Round ${round} · ${events[0].fighter}` : "Before the first turn";
    const lines = events.slice(begun ? 1 : 0).map((event) => this.#line(event));
    return h("li", h("h3", title), h("ol.beats", lines));
  }

  /** A beat is in words at once, and gets its symbols when they have come. */
  #line(event) {
    const line = h(`li.line.${event.kind}`, wordsFor(event));
    const pair = () =>
      Promise.all([event.attacker, event.defender].map((name) => this.run.corner(name)));
    if (event.kind === "rolled") fill(line, roll(event, this.run.fight.success));
    if (event.kind === "beat")
      pair().then(
        (corners) => line.replaceWith(beatRow(event, ...corners).element),
        () => {},
      );
    if (event.kind === "revealed" && (event.attack || event.defense))
      fill(line, cards(event, pair));
    return line;
  }
}

/** The table may have given only the number of successes, and then there are no faces to show. */
function roll(event, success) {
  const { fighter, side, opponents, times } = event;
  const deed =
    side === "offense" ? `attacks ${new Intl.ListFormat("en-GB").format(opponents)}` : "defends";
  const [faces, count] = dice(event.roll, success, event.successes);
  return [
    h(".row.spread", h("b", `${fighter} ${deed}`), count),
    h(
      ".row.spread",
      h("small.muted", poolWords(event), times > 1 && `, intellect ×${times}`),
      event.roll.faces.length > 0 && faces,
    ),
  ];
}

/** Both markings on their cards, drawn when they are first asked for. */
function cards({ text, attack, defense, delay }, pair) {
  const both = h(".both-cards");
  const draw = async () => {
    const [attacker, defender] = await pair();
    await Promise.all([
      attacker.turnUp("offense", attack),
      defender.turnUp("defense", defense, delay),
    ]);
    fill(both, attacker.card.element, defender.card.element);
  };
  const ontoggle = () => both.firstChild || draw().catch(toast);
  return h("details", { ontoggle }, h("summary", capital(text)), both);
}
