/**
 * The one door to whatever answers the page: requests, downloads, pictures and sockets.
 * All else speaks in paths of docs/protocol.md, and knows no address.
 */

import { language, say } from "./words.js";

/** Relative to this file, so that any URL prefix works. */
const BASE = new URL("../../api/v1/", import.meta.url);
const NO_CONTENT = 204;
const NO_SUCH_TABLE = 4404;

/** A refusal or a failure, whose message is fit to show. */
export class ApiError extends Error {
  /** @param {{ code: string, text: string, line?: number | null }} error */
  constructor({ code, text, line }) {
    super(text);
    this.code = code;
    this.line = line ?? null;
  }
}

export function unreachable() {
  return new ApiError({
    code: "unreachable",
    text: say("The server does not answer. Try again in a moment."),
  });
}

/**
 * Whether the same request may succeed later.
 * @param {unknown} error
 */
export const isTransient = (error) =>
  error instanceof ApiError && ["unreachable", "store", "too_fast"].includes(error.code);

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
export const withQuery = (path, query) => `${path}?${new URLSearchParams(query)}`;

/** @param {string} path */
function addressOf(path) {
  const url = new URL(path, BASE);
  url.searchParams.set("lang", language());
  return url.href;
}

/**
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {object} [body] A file is sent as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  const asJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(addressOf(path), {
    method,
    headers: asJson ? { "Content-Type": "application/json" } : {},
    body: asJson ? JSON.stringify(body) : body,
  }).catch(() => null);
  if (response?.status === NO_CONTENT) return null;
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw answer?.error ? new ApiError(answer.error) : unreachable();
}

/**
 * Have the browser save what a route gives, under the name that the route gives it.
 * @param {string} path
 */
export function download(path) {
  Object.assign(document.createElement("a"), { href: addressOf(path), download: "" }).click();
}

/**
 * @param {HTMLImageElement} image
 * @param {string} path
 */
export function loadImage(image, path) {
  return Object.assign(image, { src: addressOf(path) });
}

/**
 * Open a table's socket. After `close`, the listener hears no more.
 * @param {string} table
 * @param {object} listener
 * @param {(message: import("../wire.js").Message) => void} listener.receive
 * @param {() => void} listener.broken
 * @param {() => void} listener.gone There is no such table, or none any more.
 */
export function openSocket(table, { receive, broken, gone }) {
  const socket = new WebSocket(addressOf(`tables/${encodeURIComponent(table)}/socket`).replace("http", "ws"));
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => (code === NO_SUCH_TABLE ? gone() : broken());
  return {
    /**
     * @param {object} message
     * @returns {boolean} False if the socket is not open.
     */
    send(message) {
      const open = socket.readyState === WebSocket.OPEN;
      if (open) socket.send(JSON.stringify(message));
      return open;
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
