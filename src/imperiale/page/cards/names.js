/** What cards are called, in the page's language. */

import { language, later, say } from "../shell/words.js";

export const SUITS = ["S", "H", "D", "C"];
export const RANKS = ["K", "Q", "J", "A", "10", "9", "8", "7", "6"];

/** @type {Record<string, Record<string, string>>} */
const INDICES = { uk: { K: "К", Q: "Д", J: "В", A: "Т" }, fr: { K: "R", Q: "D", J: "V" } };

/** @type {Record<string, string>} */
const SUIT_NAMES = { S: later("spades"), H: later("hearts"), D: later("diamonds"), C: later("clubs") };

/** @type {Record<string, string>} */
const CARD_NAMES = {
  S: later("{rank} of spades"),
  H: later("{rank} of hearts"),
  D: later("{rank} of diamonds"),
  C: later("{rank} of clubs"),
};

/** @type {Record<string, string>} */
const RANK_NAMES = {
  K: later("king"),
  Q: later("queen"),
  J: later("jack"),
  A: later("ace"),
  10: later("ten"),
  9: later("nine"),
  8: later("eight"),
  7: later("seven"),
  6: later("six"),
};

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

/** @param {string} card */
export const suitOf = (card) => card.slice(-1);

/** @param {string} card */
export const rankIndex = (card) => INDICES[language()]?.[rankOf(card)] ?? rankOf(card);

/** @param {string} suit */
export const suitName = (suit) => say(SUIT_NAMES[suit]);

/** @param {string} card */
export const cardName = (card) => say(CARD_NAMES[suitOf(card)], { rank: say(RANK_NAMES[rankOf(card)]) });
