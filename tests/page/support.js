/** A small position, and the messages about it. Ann has seat 0, and a bot seat 1. */

const SEAT = { cards: 3, tricks: 0, trick_points: 0, imperials: 0, points: 0, card_points: 0, known: [] };

export const PLAYERS = [
  { name: "Ann", bot: null, connected: true },
  { name: "Novice", bot: "novice", connected: true },
];

export const view = (changes) => ({
  seat: 0,
  deal_number: 2,
  turn: 0,
  talon: 2,
  hand: [
    { card: "KS", breaks: "It gives up four kings." },
    { card: "7S" },
    { card: "8D", why: "Follow suit." },
  ],
  legal: ["KS", "7S"],
  forced: false,
  marks: [],
  trick: [{ seat: 1, card: "JS" }],
  played: ["JS"],
  seats: [SEAT, SEAT],
  ...changes,
});

export const played = (seat, card) => ({ type: "played", seat, card, text: `${card} is played.` });

export const pick = (card, how) => ({ type: "pick", card, lift: false, warn: false, second: false, ...how });

/** Frozen all through, so that a function that changes what it is given fails. */
export function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The state after these events. */
export const runner =
  (advance) =>
  (state, ...events) =>
    events.flat().reduce((before, event) => advance(frozen(before), frozen(event)), state);
