/** What the review says of one card. */

import { cardChip } from "../cards/card.js";
import { button, icon } from "../shell/controls.js";
import { h, range } from "../shell/dom.js";
import { plural, say } from "../shell/words.js";
import { change, isMistake, percent } from "./figures.js";

/** @import { Move } from "../wire.js" */

/** @param {Move} move */
export function verdictLine(move) {
  return isMistake(move) ? `${move.name} ${change(-move.loss)}` : move.name;
}

/**
 * @param {Move} move
 * @param {{ name: string, players: number, tryAgain: () => unknown }} context
 */
export function verdict(move, { name, players, tryAgain }) {
  const look = isMistake(move) ? "primary" : undefined;
  const judged = Object.keys(move.chances).length > 0;
  return [
    h(
      "h2",
      { class: "verdict-head" },
      cardChip(move.card),
      h("bdi", {}, name),
      h("span", { class: `badge ${move.verdict}` }, verdictLine(move)),
    ),
    h("p", {}, move.text),
    judged && chances(move),
    move.hindsight && h("p", { class: "note" }, h("b", {}, say("Hindsight")), h("br"), move.hindsight.text),
    move.lines.length > 0 && lines(move, players),
    judged &&
      button([icon("undo"), say("Try again")], tryAgain, {
        look,
        "data-action": "retry",
        "data-key": "retry",
      }),
  ];
}

/** @param {Move} move */
function basisOf({ guesses }) {
  if (guesses === 0) return say("Each card’s chance, by the bot’s judgement");
  if (guesses === 1) return say("Each card’s chance: nothing was hidden");
  return plural("Each card’s chance, over {n} guess", "Each card’s chance, over {n} guesses", guesses);
}

/**
 * Every card's chance, best first. Cards that show the same figure share a row.
 * @param {Move} move
 */
function chances(move) {
  /** @type {Map<string, string[]>} */
  const rows = new Map();
  for (const [card, chance] of Object.entries(move.chances).sort((a, b) => b[1] - a[1]))
    rows.set(percent(chance), [...(rows.get(percent(chance)) ?? []), card]);
  const items = [...rows].map(([figure, cards]) =>
    h(
      "li",
      { class: cards.includes(move.card) ? move.verdict : null, "--chance": move.chances[cards[0]] },
      // The card played comes last, next to its label.
      chips([...cards].sort((a, b) => Number(a === move.card) - Number(b === move.card))),
      cards.includes(move.card) && h("small", {}, say("played")),
      h("b", {}, figure),
    ),
  );
  return folded("chances", basisOf(move), h("ol", { class: "chances" }, items));
}

/**
 * @param {Move} move
 * @param {number} players
 */
function lines(move, players) {
  const both = move.lines.map((line) => {
    // The first trick is short of the cards that were on the table already.
    const lying = (move.step - 1) % players;
    const tricks = range(Math.ceil((lying + line.length) / players)).map((trick) =>
      chips(line.slice(Math.max(0, trick * players - lying), (trick + 1) * players - lying)),
    );
    return h("p", { class: "line-of-play" }, tricks);
  });
  return folded("lines", say("Best play after each of the two"), ...both);
}

/** @type {Set<string>} What has been unfolded stays so from card to card. */
const unfolded = new Set();

/**
 * @param {string} key
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function folded(key, title, ...content) {
  const details = h(
    "details",
    { open: unfolded.has(key) },
    h("summary", { "data-key": key }, title),
    content,
  );
  details.addEventListener("toggle", () => (details.open ? unfolded.add(key) : unfolded.delete(key)));
  return details;
}

/** @param {string[]} cards */
export function chips(cards) {
  return h("span", { class: "chips" }, cards.map(cardChip));
}
