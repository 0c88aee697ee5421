/** A told deal as one word, for a link or for storage. It ends in a checksum, so damage is never a deal. */

/** @import { ToldDeal } from "../wire.js" */

const VERSION = "1";
const CHECK_LENGTH = 4;

/** @param {string} text */
function checksum(text) {
  const sum = [...text].reduce((sum, sign) => (sum * 67 + sign.charCodeAt(0)) % 1679609, 0);
  return sum.toString(36).padStart(CHECK_LENGTH, "0");
}

/** @param {ToldDeal} deal */
export function encode(deal) {
  const json = JSON.stringify({ ...deal, answers: deal.answers.join() });
  const body = VERSION + btoa(json).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return body + checksum(body);
}

/**
 * @param {unknown} code
 * @returns {ToldDeal | null} Null if it is damaged. Whether it can be true is for the host to say.
 */
export function decode(code) {
  if (typeof code !== "string" || !code.startsWith(VERSION)) return null;
  const body = code.slice(0, -CHECK_LENGTH);
  if (body + checksum(body) !== code) return null;
  try {
    const deal = JSON.parse(atob(body.slice(1).replaceAll("-", "+").replaceAll("_", "/")));
    return { ...deal, answers: deal.answers.split(",").filter(Boolean) };
  } catch {
    return null;
  }
}
