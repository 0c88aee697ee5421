/** What this browser keeps, as JSON. What it refuses to keep lasts until the page is closed. */

const PREFIX = "imperiale.";

/** @type {Map<string, unknown>} */
const refused = new Map();

/**
 * @param {string} name
 * @returns {any} Null if there is nothing that can be read.
 */
export function stored(name) {
  try {
    return refused.has(name) ? refused.get(name) : JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null removes it.
 * @returns {boolean} Whether it will outlive a reload.
 */
export function store(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    refused.delete(name);
    return true;
  } catch {
    refused.set(name, value);
    return false;
  }
}

/**
 * @param {string} name
 * @param {() => unknown} listener Told when another tab has changed it.
 * @param {AbortSignal} signal
 */
export function watchStored(name, listener, signal) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener(), { signal });
}
