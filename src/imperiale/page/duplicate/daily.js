/** `#/daily` leads to the deal of the day: to its table, which is made at the first visit, or to its result. */

import { api } from "../shell/host.js";
import { go } from "../shell/router.js";
import { today } from "../shell/words.js";

/**
 * The screen before stays until the next is ready.
 * @param {import("../shell/router.js").Visit} visit
 * @returns {Promise<Node>}
 */
export async function screen({ signal }) {
  const { board, table } = await api("POST", "daily", { day: today() });
  if (!signal.aborted) go(table ? `table/${table}` : `standings/${board}`, { replace: true });
  return new Promise(() => {});
}
