/** A player who reads the review of a match with friends stays at their table, and is called back to it. */

import { callPlayer, isAwaited } from "../match/attention.js";
import { Connection } from "../match/connection.js";
import { holdNotice, notify } from "../shell/notices.js";
import { say } from "../shell/words.js";

/** @import { WholeState } from "../match/state.js" */
/** @import { Message } from "../wire.js" */

/**
 * @param {string} table
 * @param {AbortSignal} signal
 */
export function stayAtTable(table, signal) {
  /** @type {WholeState | undefined} */
  let known;
  /** @type {(() => void) | null} */
  let removeCall = null;
  /** @param {boolean} due */
  const call = (due) => {
    if (!due) removeCall?.();
    removeCall = due ? (removeCall ?? holdNotice(say("The table is waiting for you."))) : null;
  };
  /** @param {Message} message */
  const receive = (message) => {
    if (message.type === "said") notify(`${known?.table.seats[message.seat].name}: ${message.text}`);
    if (message.type !== "state") return;
    const now = /** @type {WholeState} */ ({ ...known, ...message });
    for (const { text } of now.notices) notify(text);
    if (known) callPlayer(known, now);
    known = now;
    call(holdsUp(now));
  };
  signal.addEventListener("abort", () => call(false));
  new Connection(table, { receive, gone: () => call(false) }, signal);
}

/**
 * Between deals he holds nobody up until all the others are ready.
 * @param {WholeState} state
 */
function holdsUp(state) {
  const { seats, you } = state.table;
  if (state.can.next)
    return seats.every(({ bot, held, ready }, seat) => seat === you || bot || held || ready);
  return isAwaited(state);
}
