/** The match as a whole: its deals, and how each player did. */

import { cardChip } from "../cards/card.js";
import { h, range, spoken } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { change, percent } from "./figures.js";

/** @import { Mistake, Overview, Summary } from "../wire.js" */
/** @typedef {(place: { deal: number, step: number, seat?: number }) => unknown} Jump */

/**
 * A button for each deal, with what it did to this seat's chance.
 * @param {Overview} overview
 * @param {{ deal: number, seat: number }} shown
 * @param {Jump} jump
 */
export function dealButtons({ deals, reviewed }, shown, jump) {
  const changes = new Map(reviewed.map(({ number, changes }) => [number, changes[shown.seat]]));
  return range(deals).map((at) => {
    const [deal, gain] = [at + 1, changes.get(at + 1)];
    return h(
      "button",
      {
        type: "button",
        "aria-current": deal === shown.deal,
        "data-key": `deal-${deal}`,
        onclick: () => jump({ deal, step: 0 }),
      },
      say("Deal {number}", { number: deal }),
      h("b", {}, gain === undefined ? "…" : change(gain, 0)),
    );
  });
}

/**
 * @param {Overview} overview
 * @param {Jump} jump
 */
export function summary({ seats, estimate, note }, jump) {
  /** @type {(label: string, figure: (summary: Summary) => string | number) => HTMLElement} */
  const row = (label, figure) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      seats.map((seat) => h("td", {}, figure(seat.summary))),
    );
  const names = seats.map(({ name }) => h("th", { scope: "col" }, h("bdi", {}, name)));
  return [
    h("h2", {}, say("Summary")),
    h(
      "table",
      { class: "sheet" },
      h("thead", {}, h("tr", {}, h("th", {}, spoken(say("Summary"))), names)),
      h(
        "tbody",
        {},
        row(say("Decisions"), (each) => each.decisions),
        row(say("Mistakes"), (each) => each.mistakes),
        row(say("Loss per decision"), (each) => percent(each.loss_a_decision, 2)),
        row(say("Gained by play"), (each) => change(each.by_play, 0)),
        row(say("Gained by luck"), (each) => change(each.by_luck, 0)),
      ),
    ),
    h(
      "p",
      { class: "muted" },
      say("Percentages are chances of winning the match. Luck is the change that no mistake explains."),
    ),
    note && h("p", { class: "note" }, note),
    estimate && h("p", { class: "note" }, say("With three players, all figures are estimates.")),
    ...seats.flatMap(({ name, summary: { costliest } }, seat) =>
      costliest.length === 0
        ? []
        : [
            h("h3", {}, say("Costliest mistakes: {name}", { name })),
            h(
              "div",
              { class: "rows" },
              costliest.map((mistake) => mistakeRow(mistake, seat, jump)),
            ),
          ],
    ),
  ];
}

/**
 * @param {Mistake} mistake
 * @param {number} seat
 * @param {Jump} jump
 */
function mistakeRow({ deal, step, trick, card, loss }, seat, jump) {
  return h(
    "button",
    {
      type: "button",
      class: "row-link",
      "data-key": `mistake-${deal}-${step}`,
      onclick: () => jump({ deal, step, seat }),
    },
    cardChip(card),
    h("span", {}, say("Deal {deal}, trick {trick}", { deal, trick })),
    h("b", {}, change(-loss)),
  );
}
