/** Acting out events at the table, one at a time and slowly enough to follow. */

import { cardRow } from "../cards/card.js";
import { h } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { flyFrom, flyTo, paced } from "./motion.js";
import { afterEvent, atRest } from "./scene.js";

/** @import { GameEvent, View } from "../protocol.js" */
/** @import { Table } from "./table.js" */

/** Milliseconds at the normal pace. */
const PAUSE = {
  thinking: 350,
  lot: 1200,
  dealt: 1700,
  announced: 1100,
  played: 300,
  rest: 650,
  drew: 300,
  showed: 2400,
  scored: 1200,
};
const DEALING_GAP = 40;

/**
 * Act out the events that lead from the view on the table to `final`. The caller then shows `final`.
 * @param {Table} table
 * @param {GameEvent[]} events
 * @param {View} final
 */
export async function perform(table, events, final) {
  for (const event of events) {
    const before = table.view ?? final;
    if (table.signal?.aborted) return;
    if (event.type === "dealt" && event.lot) await drawLot(table, event.lot);
    announce(event.text);
    await act(table, event, before, atRest(afterEvent(before, event, final)));
  }
}

/**
 * @param {Table} table
 * @param {GameEvent} event
 * @param {View} before
 * @param {View} after
 */
async function act(table, event, before, after) {
  const seat = table.seats[event.seat];
  const mine = event.seat === after.seat;
  if (event.type !== "played" && event.type !== "drew") table.caption.tell(event.text);
  switch (event.type) {
    case "dealt":
      table.show(after);
      event.hand.forEach((card, at) =>
        flyFrom(table.hand.find(card), table.centre.talonPlace(), at * DEALING_GAP),
      );
      return table.pause(PAUSE.dealt);
    case "announced":
      table.show(after);
      seat.speak(event.speech, paced(2 * PAUSE.announced));
      return table.pause(PAUSE.announced);
    case "played": {
      if (!mine && table.players[event.seat].bot) await table.pause(PAUSE.thinking);
      const from = table.hand.find(event.card)?.getBoundingClientRect() ?? seat.place();
      table.caption.tell("");
      table.show(after);
      flyFrom(table.centre.trickCards().at(-1), from);
      return table.pause(PAUSE.played);
    }
    case "took":
      table.centre.markWinner(event.seat);
      await table.pause(PAUSE.rest);
      await flyTo(table.centre.trickCards(), seat.place());
      return table.show(after);
    case "drew":
      table.show(after);
      if (mine && event.card) table.hand.point(event.card);
      flyFrom(mine && event.card ? table.hand.find(event.card) : seat.lastBack(), table.centre.talonPlace());
      return table.pause(PAUSE.drew);
    case "showed":
      table.show(after);
      return showImperial(table, event);
    case "scored":
    case "wiped":
      table.show(after);
      seat.showChange(event.type === "wiped" ? -event.points : event.points, before.seats[event.seat]);
      return table.pause(PAUSE.scored);
  }
}

/**
 * @param {Table} table
 * @param {GameEvent & { type: "showed" }} event
 */
async function showImperial(table, { seat, name, cards }) {
  const banner = h(
    "div",
    { class: "showing", "aria-hidden": true },
    h("strong", {}, say("Imperial!")),
    h("p", {}, h("bdi", {}, table.players[seat].name), " · ", name),
    cards.length > 0 && cardRow(cards),
  );
  table.felt.append(banner);
  await table.pause(PAUSE.showed);
  banner.remove();
}

/**
 * @param {Table} table
 * @param {string} outcome
 */
function drawLot(table, outcome) {
  announce(outcome);
  table.caption.tell(outcome);
  return table.pause(PAUSE.lot);
}
