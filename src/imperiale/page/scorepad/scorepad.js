/** The scorepad for real cards: `#/scorepad`, and `#/scorepad/new` to set up a match. */

import { loadStyles } from "../shell/dom.js";
import { ApiError } from "../shell/host.js";
import { go } from "../shell/router.js";
import { Board } from "./board.js";
import { setup } from "./setup.js";
import { standingOf, storedPad, tappedPad } from "./stored.js";

await loadStyles(new URL("scorepad.css", import.meta.url));

/** The refusals that trying again would not cure. */
const UNREADABLE = ["malformed", "rules", "name"];

/** @param {import("../shell/router.js").Visit} visit */
export async function screen({ args, signal }) {
  const pad = storedPad();
  const standing = pad && (await standingOf(pad).catch(unlessUnreadable));
  if (args[0] === "new") {
    if (!standing) return setup({ unreadable: pad !== null });
    return setup({ last: pad, unfinished: tappedPad().entries.length > 0 && !standing.result });
  }
  if (standing) return new Board(standing, signal).element;
  if (!signal.aborted) go("scorepad/new", { replace: true });
  return new DocumentFragment();
}

/** @param {unknown} error */
function unlessUnreadable(error) {
  if (error instanceof ApiError && UNREADABLE.includes(error.code)) return null;
  throw error;
}
