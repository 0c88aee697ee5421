/**
 * The app that a server gives its visitors has two homes. Tables with friends live on the server, and all else
 * on the device, which needs no network.
 */

import { asJson, server } from "../shell/server.js";
import { store, stored } from "../shell/storage.js";
import { device, hasTable, isNew } from "./device.js";

/** @import { Home } from "../shell/server.js" */
/** @import { ListedMatch } from "../wire.js" */

/** A list does not wait longer for a server, as on a bus. */
const PATIENCE_MS = 2000;
/** Set once the device has what the server knew of him. */
const COPIED = "copiedFromServer";
const NOT_FOUND = 404;
const SERVERS_OWN = /^(me|shelf)\//;

/**
 * @param {Promise<Response | null>} asked
 * @returns {Promise<any>} Null unless it is answered well, and soon.
 */
function soon(asked) {
  const answer = asked.then((response) => (response?.ok ? response.json() : null)).catch(() => null);
  return Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null))]);
}

/** @type {Promise<any> | null} */
let meeting = null;

/** Who he is to the server, which thereby gives him its cookie. Null while it is away. */
function meet() {
  return (meeting ??= server.request("GET", "me").then(async (response) => {
    const me = response?.ok ? await response.json().catch(() => null) : null;
    if (!me) meeting = null;
    return me;
  }));
}

/** @type {Home["request"]} */
const askServer = async (...request) => ((await meet()) ? server.request(...request) : null);

/** A name that he chose with no network has not reached the server. */
async function introduce() {
  const [own, theirs] = await Promise.all([soon(device.request("GET", "me")), meet()]);
  if (own?.name && theirs && own.name !== theirs.name)
    await askServer("PATCH", "me", asJson({ name: own.name }));
}

/** @param {{ name: string | null, settings: object }} me */
const copyToDevice = ({ name, settings }) => device.request("PATCH", "me", asJson({ name, settings }));

/** @type {Promise<unknown> | null} */
let copying = null;

/**
 * The device keeps his name and settings, beginning with those that the server had. The server gets a copy,
 * for his seats there and for his private link.
 * @type {Home["request"]}
 */
async function askAboutHim(method, url, body) {
  if (method !== "GET") {
    await copying;
    const response = await device.request(method, url, body);
    if (response?.ok) askServer(method, url, body);
    return response;
  }
  const response = await device.request(method, url);
  if (stored(COPIED) || !response?.ok) return response;
  // A device that is new has only just had the page from the server, which is thus worth waiting for.
  const known = await ((await isNew()) ? meet() : soon(meet().then((me) => new Response(asJson(me)))));
  if (!known) return response;
  const own = await response.json();
  const me = { ...own, name: own.name ?? known.name, settings: { ...known.settings, ...own.settings } };
  copying ??= copyToDevice(me).then((copied) => copied?.ok && store(COPIED, true));
  return new Response(asJson(me));
}

/**
 * A list of both homes' matches, the newest first. `away` says that the server's are missing.
 * @param {string} url
 */
async function bothLists(url) {
  const [response, theirs] = await Promise.all([device.request("GET", url), soon(askServer("GET", url))]);
  if (!response?.ok) return response;
  /** @type {{ matches: ListedMatch[], more?: boolean }[]} */
  const lists = [await response.json(), theirs ?? { matches: [] }];
  // Past the end of a list that goes on, the other's matches would hide a gap.
  const end = Math.max(...lists.map(({ matches, more }) => (more ? (matches.at(-1)?.updated ?? 0) : 0)));
  const matches = lists
    .flatMap(({ matches }, at) => matches.map((match) => ({ ...match, onServer: at === 1 })))
    .filter(({ updated }) => updated >= end)
    .sort((one, other) => other.updated - one.updated);
  return new Response(asJson({ ...lists[0], matches, more: end > 0, away: !theirs }));
}

/**
 * A standing is the device's, but for one of a table that he played on the server's plain page.
 * @type {Home["request"]}
 */
async function whereKept(...request) {
  const response = await device.request(...request);
  return response?.status === NOT_FOUND ? ((await askServer(...request)) ?? response) : response;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Blob} [body]
 */
async function isServers(method, path, body) {
  const [collection, table] = path.split("/");
  if (collection !== "tables") return SERVERS_OWN.test(path);
  if (table) return !(await hasTable(decodeURIComponent(table)));
  return method === "POST" && !JSON.parse((await body?.text()) ?? "{}").bots?.length;
}

/** @type {Home} */
export const bothHomes = {
  async request(method, url, body) {
    const [path] = url.split("?");
    if (path === "me") return askAboutHim(method, url, body);
    if (path === "matches" || path === "me/progress") return bothLists(url);
    if (path.startsWith("standings/")) return whereKept(method, url, body);
    if (!(await isServers(method, path, body))) return device.request(method, url, body);
    if (method === "POST" && /^tables(\/.*\/join)?$/.test(path)) await introduce();
    const response = await askServer(method, url, body);
    if (path === "me/token" && method === "PUT" && response?.ok)
      await copyToDevice(await response.clone().json());
    return response;
  },

  socket(table, url, listener) {
    /** @type {ReturnType<Home["socket"]> | undefined} */
    let socket;
    let closed = false;
    hasTable(table).then(async (here) => {
      const home = here ? device : (await meet()) && server;
      if (closed) return;
      if (home) socket = home.socket(table, url, listener);
      else listener.broken();
    });
    return {
      send: (message) => socket?.send(message) ?? false,
      close: () => ((closed = true), socket?.close()),
    };
  },
};
