/** Calls to the server. Addresses are relative to this file, so any URL prefix works. */

import { language, say } from "./words.js";

const BASE = new URL("../../api/v1/", import.meta.url);

/** A refusal or a failure, whose message is fit to show. */
export class ApiError extends Error {
  /** @param {{ code: string, text: string, line?: number | null }} error */
  constructor({ code, text, line }) {
    super(text);
    this.code = code;
    this.line = line ?? null;
  }
}

/**
 * The address of a route, in the page's language.
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function apiUrl(path, query = {}) {
  const url = new URL(path, BASE);
  for (const [key, value] of Object.entries({ ...query, lang: language() })) url.searchParams.set(key, value);
  return url;
}

function unreachable() {
  return new ApiError({
    code: "unreachable",
    text: say("The server does not answer. Try again in a moment."),
  });
}

/**
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string | URL} path
 * @param {object} [body] A file is sent as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  const asJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(path instanceof URL ? path : apiUrl(path), {
    method,
    headers: asJson ? { "Content-Type": "application/json" } : {},
    body: asJson ? JSON.stringify(body) : body,
  }).catch(() => null);
  if (response?.status === 204) return null;
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw answer?.error ? new ApiError(answer.error) : unreachable();
}

/** @type {Record<string, import("../protocol.js").Choices>} */
const choicesByLanguage = {};

/** What a new table can be. */
export async function choices() {
  return (choicesByLanguage[language()] ??= await api("GET", "choices"));
}
