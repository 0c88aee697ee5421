/**
 * Keeps one release of the app, and serves it with no network. The build writes `RELEASE` above this.
 * A newer one is installed beside it, and waits until no tab is open or the only one asks for it.
 */

/* global RELEASE */

const CACHE = `imperiale ${registration.scope}`;
/** The page is kept under its release's name, since two releases share the cache while one waits. */
const PAGE = `${RELEASE.static}/index.html`;
const AT_ONCE = 6;

const absolute = (path) => new URL(path, registration.scope).href;
const immutable = (path) => path.includes("/");

/** What has come stays, so a download that breaks off goes on from there. */
async function keep(files) {
  const [cache, left] = [await caches.open(CACHE), [...files]];
  const fetchSome = async () => {
    while (left.length > 0) {
      const [path, integrity] = left.pop();
      if (immutable(path) && (await cache.match(path))) continue;
      const add = (mode) => cache.add(new Request(path, { integrity, cache: mode }));
      await add("default").catch(() => add("reload"));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
}

/** The page comes last, so its presence says that all else is there. */
async function keepShell() {
  await keep(RELEASE.shell);
  const [cache, page] = [await caches.open(CACHE), await fetch("./", { cache: "reload" })];
  // It has no fixed hash, as a server marks it as its own.
  if (!(await page.clone().text()).includes(RELEASE.static)) throw new Error("the page is another release's");
  await cache.put(PAGE, new Response(page.body, page));
}

async function dropOthers() {
  const cache = await caches.open(CACHE);
  const own = new Set([[PAGE], ...RELEASE.shell, ...RELEASE.engine].map(([path]) => absolute(path)));
  for (const request of await cache.keys()) if (!own.has(request.url)) await cache.delete(request);
}

// At a first visit the page fetches the engine itself, to show how far it has come.
addEventListener("install", (event) =>
  event.waitUntil(keep(registration.active ? RELEASE.engine : []).then(keepShell)),
);

addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([clients.claim(), registration.installing || dropOthers()])),
);

const QUESTIONS = {
  /** Is this release whole here? The browser may have cleared some of it. */
  async whole() {
    if (!(await caches.match(PAGE, { cacheName: CACHE }))) await keepShell();
    return true;
  },
  /** Will this release take over? Not while another tab may be in mid-deal. */
  async takeOver() {
    const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
    const alone = tabs.filter(({ url }) => url.startsWith(registration.scope)).length <= 1;
    if (alone) skipWaiting();
    return alone;
  },
};

addEventListener("message", (event) => {
  const answer = QUESTIONS[event.data]().catch(() => false);
  event.waitUntil(answer.then((yes) => event.ports[0].postMessage(yes)));
});

const OWN = new Set(RELEASE.shell.map(([path]) => absolute(path)));

addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  const isPage = event.request.mode === "navigate" && [absolute(""), absolute("index.html")].includes(url);
  if (!isPage && !OWN.has(url)) return;
  const kept = caches.match(isPage ? PAGE : url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.catch(() => null).then((response) => response ?? fetch(event.request)));
});
