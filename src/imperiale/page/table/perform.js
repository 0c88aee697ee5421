/** Acting out events at the table, one at a time and slowly enough to follow. Only time and flight are here. */

import { announce } from "../shell/notices.js";
import { flyFrom, flyTo } from "./motion.js";

/** @import { GameEvent, View } from "../wire.js" */
/** @import { Table } from "./table.js" */

/** Milliseconds at the normal pace. */
const PAUSE = {
  thinking: 350,
  lot: 1200,
  dealt: 1700,
  announced: 1100,
  played: 300,
  took: 650,
  drew: 300,
  showed: 2400,
  scored: 1200,
  wiped: 1200,
};
const BETWEEN_CARDS_DEALT_MS = 40;

/**
 * Act out the events that lead from the view on the table to `final`. The caller then shows `final`.
 * @param {Table} table
 * @param {GameEvent[]} events
 * @param {View} final
 */
export async function perform(table, events, final) {
  for (const event of events) {
    if (table.signal.aborted || table.state.hurried) return;
    if (event.type === "dealt" && event.lot) announce(event.lot);
    announce(event.text);
    await act(table, event, final);
  }
}

/**
 * @param {Table} table
 * @param {GameEvent} event
 * @param {View} final
 */
async function act(table, event, final) {
  const { hand, centre } = table;
  const seat = table.seats[event.seat];
  const mine = event.seat === final.seat;
  const happen = () => table.dispatch({ type: "act", event, final });
  switch (event.type) {
    case "dealt":
      happen();
      event.hand.forEach((card, at) =>
        flyFrom(hand.find(card), centre.talonPlace(), at * BETWEEN_CARDS_DEALT_MS),
      );
      if (event.lot) await tellOfLot(table, event.lot);
      break;
    case "played": {
      if (!mine && table.state.players[event.seat].bot) await table.pause(PAUSE.thinking);
      const from = hand.find(event.card)?.getBoundingClientRect() ?? seat.place();
      happen();
      flyFrom(centre.trickCards().at(-1), from);
      break;
    }
    case "took":
      table.dispatch({ type: "award", seat: event.seat, text: event.text });
      await table.pause(PAUSE.took);
      if (!table.state.hurried) await flyTo(centre.trickCards(), seat.place());
      return happen();
    case "drew":
      happen();
      flyFrom(mine && event.card ? hand.find(event.card) : seat.lastBack(), centre.talonPlace());
      break;
    default:
      happen();
  }
  await table.pause(PAUSE[event.type] ?? 0);
}

/**
 * He reads it while the cards come, and then the deal's own line.
 * @param {Table} table
 * @param {string} outcome
 */
async function tellOfLot(table, outcome) {
  const { line } = table.state;
  table.dispatch({ type: "tell", line: { headline: outcome } });
  await table.pause(PAUSE.lot);
  if (line) table.dispatch({ type: "tell", line });
}
