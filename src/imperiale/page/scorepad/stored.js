/**
 * The pad that this browser keeps. Only what was entered is stored: the host works out the score.
 * Beside the pad that the host has accepted waits the pad as it was tapped, until the two agree.
 */

import { api, isTransient } from "../shell/host.js";
import { store, stored, watchStored } from "../shell/storage.js";

/** @import { PadEntry, Standing } from "../wire.js" */
/** @typedef {Required<import("../wire.js").Pad>} Pad The page leaves no key out. */

export const VERSION = 1;
const ACCEPTED = "scorepad";
const WAITING = "scorepad.waiting";

/** @returns {Pad | null} */
export const storedPad = () => stored(ACCEPTED);

/** @returns {Pad} With the taps that wait. */
export const tappedPad = () => stored(WAITING) ?? stored(ACCEPTED);

/** @param {Pad} pad */
export const standingOf = (pad) => api("POST", "scorepad", pad);

/**
 * Replace the pad, unless the host refuses the new one.
 * @param {Pad} pad
 * @returns {Promise<boolean>} Whether it will outlive a reload.
 */
export async function startPad(pad) {
  await standingOf(pad);
  store(WAITING, null);
  return store(ACCEPTED, pad);
}

/** @param {(entries: PadEntry[]) => PadEntry[]} edit */
export function changePad(edit) {
  store(WAITING, { ...tappedPad(), entries: edit(tappedPad().entries) });
}

/** @type {(one: unknown, other: unknown) => boolean} */
const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * How many entries two lists share from their start.
 * @param {PadEntry[]} one
 * @param {PadEntry[]} other
 */
function shared(one, other) {
  const parting = one.findIndex((entry, at) => !alike(entry, other[at]));
  return parting < 0 ? one.length : parting;
}

/** How many entries and undos wait. */
export function countWaiting() {
  const [accepted, tapped] = [storedPad()?.entries ?? [], tappedPad()?.entries ?? []];
  return accepted.length + tapped.length - 2 * shared(accepted, tapped);
}

/**
 * Put what waits to the host, an entry at a time, so that a refusal costs only the entry refused.
 * Two tabs that do so at once count nothing twice. If the host is away this throws, and the rest waits on.
 * @returns {AsyncGenerator<{ entry?: PadEntry, standing?: Standing, refusal?: unknown }>} An undo has no entry.
 */
export async function* settle() {
  while (countWaiting() > 0) {
    const [before, { entries }] = [/** @type {Pad} */ (storedPad()), tappedPad()];
    const at = shared(before.entries, entries);
    const [entry, pad] = [entries.at(at), { ...before, entries: entries.slice(0, at + 1) }];
    const answer = await standingOf(pad).then(
      (standing) => ({ standing }),
      (refusal) => (isTransient(refusal) ? Promise.reject(refusal) : { refusal }),
    );
    // Meanwhile the entry may have been undone, or another tab may have settled it or begun a new match.
    if (!alike(before, storedPad()) || !alike(pad.entries, tappedPad().entries.slice(0, pad.entries.length)))
      continue;
    if ("standing" in answer) store(ACCEPTED, pad);
    else changePad((tapped) => (entry ? tapped.filter((_, place) => place !== at) : before.entries));
    yield { entry, ...answer };
  }
  store(WAITING, null);
}

/**
 * @param {() => unknown} listener Told when another tab has changed the pad.
 * @param {AbortSignal} signal
 */
export const watchPad = (listener, signal) => watchStored(ACCEPTED, listener, signal);
