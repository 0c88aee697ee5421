/** The puzzles of which this browser has lately shown a card. Solving one of them is solving it with help. */

import { store, stored } from "../shell/storage.js";

const NAME = "shown";
const VERSION = 1;
/** After a day a puzzle counts again, or it could never be ticked off. */
const REMEMBERED_MS = 24 * 60 * 60 * 1000;

/** @returns {Record<string, number>} When, by id. */
function lately() {
  const kept = stored(NAME)?.version === VERSION ? stored(NAME).puzzles : {};
  return Object.fromEntries(Object.entries(kept).filter(([, when]) => Date.now() - when < REMEMBERED_MS));
}

/** @param {{ id: string }} puzzle */
export const wasShown = ({ id }) => id in lately();

/** @param {{ id: string }} puzzle */
export function markShown({ id }) {
  store(NAME, { version: VERSION, puzzles: { ...lately(), [id]: Date.now() } });
}
