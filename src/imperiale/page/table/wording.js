/** Words that more than one screen puts on a table. */

import { say } from "../shell/words.js";

/** @import { Goal, View } from "../wire.js" */

/** @param {View} view */
export function turnText(view) {
  return view.trick.length === 0 ? say("Your lead") : say("Your turn");
}

/**
 * Short enough for the bar of the narrowest phone.
 * @param {number} number
 * @param {Pick<Goal, "kind" | "count">} goal
 */
export function dealTitle(number, { kind, count }) {
  return say("Deal {number}", { number }) + (kind === "race" ? "" : `/${count}`);
}
