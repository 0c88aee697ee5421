/** What the review opens on: the verdict on one seat, how much was luck, and the costliest mistakes. */

import { cardChip } from "../cards/card.js";
import { icon, pressable, rowText } from "../shell/controls.js";
import { h, spoken } from "../shell/dom.js";
import { plural, say } from "../shell/words.js";
import { percent } from "./figures.js";

/** @import { Mistake, Overview } from "../wire.js" */
/** @import { Jump } from "./summary.js" */

/**
 * @param {Overview} overview
 * @param {number} seat
 * @param {Jump} jump
 */
export function assessment(overview, seat, jump) {
  const { assessment: found, summary } = overview.seats[seat];
  const rows = summary.costliest.map((mistake) =>
    mistakeRow(mistake, overview.deals, () => jump({ deal: mistake.deal, step: mistake.step })),
  );
  return [
    h("p", { class: "scope muted" }, scope(overview), overview.estimate && ` · ${say("estimates")}`),
    h("h2", { "data-finding": found?.finding }, found?.text ?? say("The verdict is on its way.")),
    h("p", {}, found?.luck ?? say("Meanwhile, you can step through the play.")),
    rows.length > 0 &&
      h(
        "div",
        { class: "costliest" },
        h("h3", {}, say("Costliest mistakes")),
        h("small", { class: "muted", "aria-hidden": true }, say("Chance lost")),
        h("div", { class: "panel rows" }, rows),
      ),
  ];
}

/**
 * What the verdict covers.
 * @param {Overview} overview
 */
function scope({ reviewed: { length: count }, deals, result }) {
  if (count > 0 && count < deals) return say("So far: {count} of {deals} deals", { count, deals });
  return result ?? plural("After {n} deal", "After {n} deals", deals);
}

/**
 * @param {Mistake} mistake
 * @param {number} deals
 * @param {() => unknown} show
 */
function mistakeRow({ deal, step, trick, card, best, loss }, deals, show) {
  const place =
    deals > 1 ? say("Deal {deal}, trick {trick}", { deal, trick }) : say("Trick {number}", { number: trick });
  return pressable(
    show,
    { class: "row-link", "data-key": `mistake-${deal}-${step}` },
    cardChip(card),
    rowText(place, [say("Better"), " ", cardChip(best)]),
    h("b", {}, spoken(say("Chance lost")), " ", percent(loss)),
    icon("forward"),
  );
}
