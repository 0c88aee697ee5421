/** How far this browser has shown each unfinished match with friends, so that it replays only the rest. */

import { store, stored } from "../shell/storage.js";

/** @import { WholeState } from "./state.js" */

const KEY = "seen";
const VERSION = 1;
const TABLES_KEPT = 100;

/** @returns {[string, string][]} Each table's id and moment, the latest last. */
function all() {
  const kept = stored(KEY);
  return kept?.version === VERSION && Array.isArray(kept.tables) ? kept.tables : [];
}

/** @param {Pick<WholeState, "view">} state */
export const momentOf = ({ view }) => `${view.deal_number}-${view.played.length}`;

/** @param {string} id */
export const seenAt = (id) => all().find(([each]) => each === id)?.[1];

/** @param {WholeState} state It is about to be shown. */
export function markSeen(state) {
  const { table, can, result } = state;
  const moment = result ? undefined : momentOf(state);
  if (!can.say || table.phase === "waiting" || seenAt(table.id) === moment) return;
  const others = all().filter(([id]) => id !== table.id);
  const tables = moment ? [...others, [table.id, moment]] : others;
  store(KEY, { version: VERSION, tables: tables.slice(-TABLES_KEPT) });
}
