/**
 * The one guard against a second tap, which would press whatever has appeared under the finger.
 *
 * An unseen shield lies on the spot for a moment, and takes that tap. Being an element, it also makes
 * a script's driver wait, where a click that was merely ignored would be lost.
 */

import { assign, h } from "./dom.js";

/** The longest double click that systems allow by default. */
const DOUBLE_TAP_MS = 500;
/** Someone who drums on the cloth, or is taken by surprise, needs longer to see what has come. */
const SURPRISE_MS = 800;
/** For so long after a tap, the finger is taken to be still there. */
const HOVER_MS = 1500;

const CONTROL = "button, a, label, summary, input, select, textarea, dialog, .cover";
/** Where a second tap is meant: a step, or a word to select. */
const REPEATS = '[data-repeats], textarea, input:is([type="text"], [type="number"])';
/** A double tap plays a card, so the hand judges its own. */
const CARD = "[data-card]";

const shield = h("div", { class: "shield" });
const watcher = new MutationObserver(look);
let lowering = 0;

/** @type {{ x: number, y: number, at: number, tapped: Element | null, under: Element | null } | null} */
let finger = null;

export function guardTaps() {
  addEventListener("click", onClick, { capture: true });
  // Safari clicks only what listens, and the focus is to stay where it is.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("keydown", onKey, { capture: true });
}

/** Take every tap for a moment: something has opened unasked, under a finger that was on its way elsewhere. */
export function shieldAll() {
  watcher.disconnect();
  finger = null;
  raise("all", SURPRISE_MS);
}

/** @param {KeyboardEvent} event A key held down must not press one thing after another. */
function onKey(event) {
  const repeats = event.target instanceof Element && event.target.closest(REPEATS);
  if (event.key === "Enter" && event.repeat && !repeats) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, clientX: x, clientY: y } = event;
  if (target === shield) {
    event.preventDefault();
    event.stopPropagation();
    if (finger && !finger.tapped) raise("wide", SURPRISE_MS);
    return;
  }
  // A keyboard or a script has no finger.
  if (!event.isTrusted || event.detail === 0 || !(target instanceof Element)) return;
  const tapped = target.closest(CONTROL);
  finger = { x, y, at: performance.now(), tapped, under: tapped };
  assign(shield, { "--x": `${x}px`, "--y": `${y}px` });
  if (tapped && !tapped.matches(`${REPEATS}, ${CARD}`)) raise("spot", DOUBLE_TAP_MS);
  else shield.remove();
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });
}

/** The page has changed, and perhaps what lies under the finger. */
function look() {
  if (!finger || performance.now() - finger.at > HOVER_MS) return watcher.disconnect();
  const { x, y, tapped } = finger;
  const top = document.elementsFromPoint(x, y).find((element) => element !== shield);
  const under = top?.closest(CONTROL) ?? null;
  if (under === finger.under) return;
  finger.under = under;
  if (under?.matches(CARD) || (under?.matches(REPEATS) && tapped?.matches(REPEATS))) shield.remove();
  else if (under) raise(tapped ? "spot" : "wide", tapped ? DOUBLE_TAP_MS : SURPRISE_MS);
}

/**
 * @param {"spot" | "wide" | "all"} size
 * @param {number} ms
 */
function raise(size, ms) {
  // Nothing outside an open dialog can be hit.
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (shield.parentNode !== layer) layer.append(shield);
  shield.dataset.size = size;
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), ms);
}
