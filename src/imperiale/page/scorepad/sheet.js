/** The scorepad's sheet, with the latest deal on top. Unlike a table's, it has what was counted. */

import { h, spoken } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { crown } from "../table/seat.js";
import { row, sheet, signed } from "../table/sheet.js";

/** @import { Player } from "../table/state.js" */
/** @import { PadDeal } from "../wire.js" */

/**
 * @param {PadDeal[]} deals
 * @param {Player[]} players
 */
export function padSheet(deals, players) {
  const begun = deals.filter(({ lines, tricks }) => lines.length > 0 || tricks);
  if (begun.length === 0) return h("p", { class: "muted" }, say("Nobody has scored yet."));
  return sheet(players, ...begun.reverse().map((deal) => dealRows(deal, players)));
}

/**
 * @param {PadDeal} deal
 * @param {Player[]} players
 */
function dealRows({ number, lines, tricks, card_points }, players) {
  const title = h("th", { scope: "rowgroup", colspan: players.length + 1 }, say("Deal {number}", { number }));
  /** @type {(label: string, numbers: number[] | null) => HTMLElement | null} */
  const counted = (label, numbers) =>
    numbers &&
    row(
      label,
      numbers.map((count) => h("span", { class: "muted" }, count)),
    );
  return h(
    "tbody",
    {},
    h("tr", { class: "heading" }, title),
    lines.map((line) =>
      row(
        line.text,
        players.map((_, seat) => seat === line.seat && change(line)),
      ),
    ),
    counted(say("Tricks"), tricks),
    counted(say("Card points"), card_points),
  );
}

/** @param {PadDeal["lines"][number]} line */
function change({ points, gained }) {
  return h("span", {}, signed(points), gained > 0 && [" ", crown(), spoken(say("Imperial!"))]);
}
