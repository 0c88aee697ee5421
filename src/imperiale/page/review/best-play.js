/** The best play after a mistake and after the better card, side by side. */

import { cardChip } from "../cards/card.js";
import { h, spoken } from "../shell/dom.js";
import { say } from "../shell/words.js";

/** @import { Line } from "../wire.js" */

/**
 * @param {Line[]} lines
 * @param {string[]} names
 */
export function bestPlay(lines, names) {
  const titles = [say("Played"), say("Better")];
  return [
    h(
      "div",
      { class: "best-play" },
      lines.map((line, at) => h("div", {}, tricksOf(line, titles[at], names), endOf(line))),
    ),
    h("p", { class: "muted" }, say("A row is a trick. The framed card takes it, and its player leads next.")),
  ];
}

/**
 * @param {Line} line
 * @param {string} title
 * @param {string[]} names
 */
function tricksOf({ card, tricks }, title, names) {
  const heads = names.map((name) => h("th", { scope: "col" }, h("bdi", { title: name }, name)));
  const rows = tricks.map(({ number, cards, winner }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, number),
      cards.map((each, seat) =>
        seat === winner
          ? h("td", { class: "taker" }, cardChip(each), spoken(say("takes the trick")))
          : h("td", {}, cardChip(each)),
      ),
    ),
  );
  return h(
    "table",
    {},
    h("caption", {}, title, " ", cardChip(card)),
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, spoken(say("Trick"))), heads)),
    h("tbody", {}, rows),
  );
}

/** @param {Line} line */
function endOf({ ending }) {
  // In so narrow a column, a number would often be parted from its noun.
  const sentences = ending.map((text) => h("p", {}, text.replace(/(\d) /g, "$1\u00a0")));
  return [h("b", {}, say("At the end")), ...sentences];
}
