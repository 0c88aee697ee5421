/** Chances as people read them. */

import { language } from "../shell/words.js";

/** @import { Move } from "../wire.js" */

/**
 * @param {number} share
 * @param {number} [digits]
 * @param {"auto" | "exceptZero"} [signDisplay]
 */
export function percent(share, digits = 1, signDisplay = "auto") {
  const fixed = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return share.toLocaleString(language(), { style: "percent", signDisplay, ...fixed }).replace("-", "−");
}

/**
 * A difference between two chances, with its sign.
 * @param {number} difference
 * @param {number} [digits]
 */
export const change = (difference, digits = 1) => percent(difference, digits, "exceptZero");

/** @param {Move} move */
export const isMistake = ({ verdict }) => ["slip", "mistake", "blunder"].includes(verdict);
