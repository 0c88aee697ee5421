/** `imperiale.request`, for scripts and tests. It waits for nothing else, so it is there once the page has loaded. */

/**
 * A request of docs/protocol.md, to whichever home answers it.
 * @param {string} method
 * @param {string} path
 * @param {string | object} [body] An object is sent as JSON.
 */
async function request(method, path, body) {
  const [{ home, unreachable }, { asJson }] = await Promise.all([import("./host.js"), import("./server.js")]);
  const content = typeof body === "string" ? new Blob([body]) : body ? asJson(body) : undefined;
  const response = await home.request(method.toUpperCase(), path.replace(/^\//, ""), content);
  if (!response) throw unreachable();
  return response;
}

Object.assign(window, { imperiale: { request } });
