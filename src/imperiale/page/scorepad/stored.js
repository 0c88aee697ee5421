/** The pad that this browser keeps. Only what was entered is stored: the server works out the score. */

import { api } from "../shell/host.js";
import { notify } from "../shell/notices.js";
import { say } from "../shell/words.js";

/** @import { Standing } from "../wire.js" */
/** @typedef {Required<import("../wire.js").Pad>} Pad The page leaves no key out. */

export const VERSION = 1;
const KEY = "imperiale.scorepad";

/** @type {Pad | null} The pad, while the browser refuses to store it. */
let unsaved = null;

/** @returns {Pad | null} */
export function storedPad() {
  try {
    return unsaved ?? JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Pad} pad
 * @returns {Promise<Standing>}
 */
export const standingOf = (pad) => api("POST", "scorepad", pad);

/**
 * Store a pad, unless the server refuses it.
 * @param {Pad} pad
 */
export async function keepPad(pad) {
  const standing = await standingOf(pad);
  try {
    localStorage.setItem(KEY, JSON.stringify(pad));
    unsaved = null;
  } catch {
    if (!unsaved) notify(say("This browser stores nothing, so a reload will clear the score."));
    unsaved = pad;
  }
  return standing;
}

/**
 * @param {(pad: Pad) => unknown} listener Told when another tab has changed the pad.
 * @param {AbortSignal} signal
 */
export function watchPad(listener, signal) {
  addEventListener(
    "storage",
    ({ key, newValue }) => key === KEY && newValue && listener(JSON.parse(newValue)),
    { signal },
  );
}
