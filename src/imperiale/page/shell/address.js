/** Reading the page's address, `#/name/argument/…?query`, as it arrives from a messenger. */

/** These screens mean nothing without an id. */
const NEED_AN_ID = ["table", "review", "me", "challenge"];

/**
 * Names and ids are of letters, digits, `-` and `_`. What follows them is the sentence that the link stood in.
 * @param {string} hash
 */
export function readAddress(hash) {
  const [, path = "", query = ""] = hash.match(/^#?\/?([\w/-]*)(?:\?([\w=&-]*))?/) ?? [];
  const [name, ...args] = path.split("/");
  return { name, args, query: new URLSearchParams(query), cutShort: NEED_AN_ID.includes(name) && !args[0] };
}
