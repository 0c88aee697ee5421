/** Chances as people read them. */

import { language } from "../shell/words.js";

/** @import { Move } from "../wire.js" */

/** @type {(share: number, digits: number) => string} */
const inPercent = (share, digits) =>
  share.toLocaleString(language(), {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/**
 * A whole number, as no chance is known more finely. Only a certainty is 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return `<${inPercent(0.01, 0)}`;
  if (chance < 1 && chance >= 0.995) return `>${inPercent(0.99, 0)}`;
  return inPercent(chance, 0);
}

/**
 * For a loss per decision, which is often under 1%.
 * @param {number} share
 */
export const smallPercent = (share) => inPercent(share, share < 0.0995 ? 1 : 0);

/**
 * A difference between two chances, with its sign.
 * @param {number} difference
 */
export function change(difference) {
  const size = Math.abs(difference);
  return (size < 0.005 ? "" : difference < 0 ? "−" : "+") + inPercent(size, 0);
}

/** @param {Pick<Move, "verdict">} move */
export const isMistake = ({ verdict }) => ["slip", "mistake", "blunder"].includes(verdict);
