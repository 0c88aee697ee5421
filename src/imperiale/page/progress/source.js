/** A person's matches as they count for his progress. While he looks at them, those that wait are reviewed. */

import { reviewing } from "../review/progress.js";
import { h } from "../shell/dom.js";
import { api, ApiError, isTransient } from "../shell/host.js";
import { plural, say } from "../shell/words.js";

/** @typedef {import("../wire.js").Progress & { away?: boolean }} Progress `away`: the server's are missing. */

const RETRY_MS = 5000;

/** @returns {Promise<Progress>} */
export const loadProgress = () => api("GET", "me/progress");

/**
 * Draws at once, and again after each match that is reviewed, until none waits or the screen is left.
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => unknown} draw
 */
export async function follow(signal, draw) {
  const progress = await loadProgress();
  draw(progress);
  catchUp(progress, signal, draw);
}

/**
 * @param {Progress} progress
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => unknown} draw
 */
async function catchUp(progress, signal, draw) {
  const tried = new Set();
  while (!signal.aborted) {
    const match = progress.matches.find(({ id, waiting }) => waiting && !tried.has(id));
    if (!match) return;
    await whileSeen();
    try {
      tried.add(match.id);
      for await (const overview of reviewing(match.id, signal)) if (overview.progress < 1) await whileSeen();
      if (!signal.aborted) progress = await loadProgress();
      if (!signal.aborted) draw(progress);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // He has not asked for this, so it fails in silence. A damaged match must not hold up the rest.
      if (isTransient(error) && error.code !== "store") tried.delete(match.id);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function whileSeen() {
  if (document.hidden)
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}

/**
 * What the figures lack so far.
 * @param {Progress} progress
 */
export function gaps({ matches, away }) {
  const waiting = matches.filter((match) => match.waiting).length;
  return [
    away && say("The server does not answer, so only this device’s matches are listed."),
    waiting > 0 &&
      plural("{n} match is still being reviewed…", "{n} matches are still being reviewed…", waiting),
  ].map((text) => text && h("p", { class: "note" }, text));
}

/** @param {Progress} progress */
export function mistakeCounts({ matches }) {
  /** @param {"due" | "resting" | "solved"} key */
  const count = (key) => matches.reduce((total, { mistakes }) => total + mistakes[key], 0);
  return { due: count("due"), resting: count("resting"), solved: count("solved") };
}
