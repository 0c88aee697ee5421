/** What this browser keeps: the deal that is being told, and those that were set aside for another. */

import { store, stored, watchStored } from "../shell/storage.js";
import { decode, encode } from "./link.js";

/** @import { ToldDeal } from "../wire.js" */

const NAME = "analysis";
const VERSION = 1;
const MOST_ASIDE = 30;

/** @returns {{ deal: string | null, aside: string[] }} */
const kept = () => ({ deal: null, aside: [], ...stored(NAME) });

/**
 * @param {string | null} deal
 * @param {unknown[]} aside The latest first.
 */
function write(deal, aside) {
  const worthKeeping = [...new Set(aside)].filter((code) => code !== deal && decode(code)?.answers.length);
  return store(NAME, { version: VERSION, deal, aside: worthKeeping.slice(0, MOST_ASIDE) });
}

export const storedDeal = () => decode(kept().deal);

export const dealsAside = () => kept().aside.flatMap((code) => decode(code) ?? []);

/**
 * @param {ToldDeal} deal
 * @returns {boolean} Whether it will outlive a reload.
 */
export const keep = (deal) => write(encode(deal), kept().aside);

/** @param {ToldDeal} deal */
export const setAside = (deal) => write(kept().deal, [encode(deal), ...kept().aside]);

/**
 * Turn to another deal, or to none.
 * @param {ToldDeal | null} deal
 * @returns {boolean} Whether there was work to set aside.
 */
export function turnTo(deal) {
  const before = kept();
  write(deal && encode(deal), [before.deal, ...before.aside]);
  return kept().aside[0] === before.deal;
}

/** For a backup. */
export const allCodes = () => [kept().deal ?? [], kept().aside].flat();

/** @param {string[]} codes From a backup. */
export const addCodes = (codes) => write(kept().deal, [...kept().aside, ...codes]);

/**
 * @param {() => unknown} listener Told when another tab has changed the deal.
 * @param {AbortSignal} signal
 */
export const watchDeal = (listener, signal) => watchStored(NAME, listener, signal);
