/** What a new table can be. It is asked for once in each language. */

import { api } from "./host.js";
import { language } from "./words.js";

/** @type {Record<string, import("../wire.js").Choices>} */
const byLanguage = {};

export async function choices() {
  return (byLanguage[language()] ??= await api("GET", "choices"));
}
