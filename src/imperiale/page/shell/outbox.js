/** Changes of settings and progress. Each is kept in the browser until the host has it. */

import { api, ApiError, isTransient } from "./host.js";
import { store, stored } from "./storage.js";

/** @typedef {Record<string, any>} Settings */

const NAME = "unsent";
const VERSION = 1;

/**
 * Progress only grows, so what another tab or device has reached is joined to ours, and not replaced.
 * @type {Record<string, (kept: any, ours: any) => unknown>}
 */
export const PROGRESS = {
  solvedPuzzles: (kept, ours) => [...new Set(`${kept} ${ours}`.split(" "))].join(" "),
  tutorial: async (kept, ours) => {
    const course = await (await import("../tutorial/course.js")).loadCourse();
    return { ...ours, step: course.further(kept.step, ours.step), offered: kept.offered && ours.offered };
  },
};

/** @returns {{ id: number, settings: Settings }[]} The oldest first. */
const unsent = () => (stored(NAME)?.version === VERSION ? stored(NAME).changes : []);

/** @param {ReturnType<typeof unsent>} changes */
const keep = (changes) => store(NAME, changes.length > 0 ? { version: VERSION, changes } : null);

/** @param {Settings} settings */
export const post = (settings) => keep([...unsent(), { id: Math.random(), settings }]);

/** For when this browser becomes another person. */
export const emptyOutbox = () => keep([]);

/**
 * The settings that the changes touch, as they will be once the changes are made.
 * @param {Settings} kept
 */
export async function afterChanges(kept, changes = unsent()) {
  /** @type {Settings} */
  const changed = {};
  for (const [key, value] of changes.flatMap(({ settings }) => Object.entries(settings))) {
    const before = changed[key] ?? kept[key];
    changed[key] = before && key in PROGRESS ? await PROGRESS[key](before, value) : value;
  }
  return changed;
}

async function send() {
  const changes = unsent();
  if (changes.length === 0) return null;
  const strike = () => keep(unsent().filter(({ id }) => !changes.some((sent) => sent.id === id)));
  try {
    const joins = changes.some(({ settings }) => Object.keys(settings).some((key) => key in PROGRESS));
    const settings = await afterChanges(joins ? (await api("GET", "me")).settings : {}, changes);
    await api("PATCH", "me", { settings });
    strike();
    return unsent().length === 0 ? settings : null;
  } catch (error) {
    if (error instanceof ApiError && !isTransient(error)) strike();
    throw error;
  }
}

/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/**
 * Send what waits, one request at a time: among all tabs, where the browser has locks.
 * What is refused for good leaves the outbox too.
 * @returns {Promise<Settings | null>} What was saved, if nothing newer waits.
 */
export function deliver() {
  const next = () => globalThis.navigator?.locks?.request(`imperiale.${NAME}`, send) ?? send();
  return (sending = sending.then(next, next));
}
