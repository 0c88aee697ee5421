/** `imperiale.request`, for scripts and tests. It waits for nothing else, so it is there once the page has loaded. */

/**
 * A request of docs/protocol.md, to whichever home answers it.
 * @param {string} method
 * @param {string} path
 * @param {string | object} [body] A text or a file is sent as it is, and another object as JSON.
 */
async function request(method, path, body) {
  const [{ home, unreachable }, { asJson }] = await Promise.all([import("./host.js"), import("./server.js")]);
  const verb = method.toUpperCase();
  const content = body instanceof Blob ? body : typeof body === "string" ? new Blob([body]) : asJson(body);
  const hasBody = verb !== "GET" && body !== undefined && body !== null;
  const response = await home.request(verb, path.replace(/^\//, ""), hasBody ? content : undefined);
  if (!response) throw unreachable();
  return response;
}

Object.assign(window, { imperiale: { request } });
