/** What a person's matches of one game add up to. docs/progress.md states each rule. */

/** @import { CountedMatch, Opponent } from "../wire.js" */

/**
 * @typedef {{ loss: number, low: number, high: number, variance: number, freedom: number }} Estimate
 *   A loss per decision with its 95% interval. The variance is that of its logarithm.
 * @typedef {{ start: number, deals: number[][] }} Week From a Monday here. Each deal is a loss and a weight.
 * @typedef {Opponent & { won: number, lost: number, shared: number, last: number }} Rival
 */

export const WEEKS = 26;
/** Fewer deals tell too little of their own noise: for an estimate, and on either side of a change. */
export const [FEWEST_DEALS, FEWEST_TO_COMPARE] = [8, 20];
/** A change is held to about 99% and not 95%, as he looks for one week after week. */
const STRICTER = 1.32;
/** With no loss at all, the rule of three allows for so much: three mistakes that he happened to escape. */
const UNSEEN_LOSS = 3 * 0.03;
/** The next level is due after so many wins in the last `RUN` matches, by the number of players. */
export const RUN = 10;
const WINS_DUE = { two: 8, three: 6 };

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * Student's t at 97.5%, to within 3% from two degrees of freedom up.
 * @param {number} freedom
 */
const student = (freedom) => 1.96 + 2.37 / freedom + 2.82 / freedom ** 2 + 3.3 / freedom ** 3;

/**
 * A ratio estimate in which each deal is one observation, as one slip leads to the next. Losses are skewed,
 * so the interval is even in the logarithm.
 * @param {number[][]} deals
 * @returns {Estimate | null}
 */
export function estimate(deals) {
  if (deals.length < FEWEST_DEALS) return null;
  const [lost, weight] = [0, 1].map((at) => sum(deals.map((deal) => deal[at])));
  const loss = lost / weight;
  // Deals in which little was at stake count as less than one.
  const freedom = Math.max(1, weight ** 2 / sum(deals.map(([, each]) => each ** 2)) - 1);
  if (lost === 0) return { loss, low: 0, high: UNSEEN_LOSS / weight, variance: Infinity, freedom };
  const squares = sum(deals.map(([own, each]) => (own - loss * each) ** 2));
  // A few deals may lack the rare blunder, and so seem steadier than anyone's play is.
  const variance = Math.max((1 + 1 / freedom) * (squares / lost ** 2), 1 / (1 + freedom));
  const factor = Math.exp(student(freedom) * Math.sqrt(variance));
  return { loss, low: loss / factor, high: loss * factor, variance, freedom };
}

/**
 * @param {number} time In milliseconds.
 * @param {number} [later] In weeks.
 */
export function mondayOf(time, later = 0) {
  const day = new Date(time);
  return +new Date(day.getFullYear(), day.getMonth(), day.getDate() - ((day.getDay() + 6) % 7) + 7 * later);
}

/**
 * Each of the last `WEEKS` in turn, from the first with a reviewed deal to the last.
 * @param {CountedMatch[]} matches
 * @returns {Week[]}
 */
export function byWeek(matches) {
  const reviewed = matches.filter(({ losses }) => losses.length > 0);
  const starts = reviewed.map(({ updated }) => mondayOf(1000 * updated));
  const weeks = Array.from({ length: starts.length && WEEKS }, (_, at) => {
    const start = mondayOf(Math.max(...starts), at + 1 - WEEKS);
    return { start, deals: reviewed.flatMap(({ losses }, nth) => (starts[nth] === start ? losses : [])) };
  });
  return weeks.slice(weeks.findIndex(({ deals }) => deals.length > 0));
}

/** @param {Week[]} weeks */
export const dealsOf = (weeks) => weeks.flatMap(({ deals }) => deals);

/**
 * The later half of the deals against the earlier, parted between two weeks. The cut is blind to the losses.
 * @param {Week[]} weeks
 */
export function compare(weeks) {
  /** @param {number} cut */
  const smaller = (cut) => Math.min(dealsOf(weeks.slice(0, cut)).length, dealsOf(weeks.slice(cut)).length);
  const cut = weeks.reduce((best, _, at) => (smaller(at) >= smaller(best) ? at : best), 0);
  const [before, since] = [weeks.slice(0, cut), weeks.slice(cut)].map((half) => estimate(dealsOf(half)));
  if (!before || !since || smaller(cut) < FEWEST_TO_COMPARE) return null;
  const noise =
    student(Math.min(before.freedom, since.freedom)) * Math.sqrt(before.variance + since.variance);
  const clear = Math.abs(Math.log(since.loss / before.loss)) > STRICTER * noise;
  return { start: weeks[cut].start, before, since, clear };
}

/**
 * Wins and losses against each level and each person, the last met first, under the name that he last had.
 * @param {CountedMatch[]} matches The newest first.
 */
export function rivals(matches) {
  /** @type {Map<string, Rival>} */
  const found = new Map();
  for (const { opponents, outcome, updated } of matches) {
    if (!outcome) continue;
    for (const opponent of opponents) {
      const rival = found.get(opponent.id) ?? { ...opponent, won: 0, lost: 0, shared: 0, last: updated };
      found.set(opponent.id, { ...rival, [outcome]: rival[outcome] + 1 });
    }
  }
  return [...found.values()];
}

/**
 * The level that follows the one he has chosen, once he has outgrown that.
 * @param {CountedMatch[]} matches The newest first.
 * @param {string[]} levels The weakest first.
 * @param {string} level
 * @param {number} players
 */
export function levelDue(matches, levels, level, players) {
  const against = matches.filter(
    ({ outcome, opponents }) => outcome && opponents.every(({ id }) => id === level),
  );
  const run = against.slice(0, RUN);
  const won = run.filter(({ outcome }) => outcome === "won").length;
  const next = levels.at(levels.indexOf(level) + 1);
  return next && won >= WINS_DUE[players === 2 ? "two" : "three"] ? { next, won, of: run.length } : null;
}
