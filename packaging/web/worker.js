// Keeps a copy of the page, so that it starts at once and with no network.
//
// Each start also fetches the page anew, for the start after it. So an update never ends a game.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PAGE = `${FOLDER}index.html`;
const CACHE = "quarterbox";

/** Only a page that has arrived whole takes the place of the copy. */
async function renewCopy() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const page = await response.text();
  // A host that is down may answer with a page of its own.
  if (!response.ok || !page.includes('<script id="program"') || !page.includes("</html>")) {
    throw new Error(`${PAGE} is not Quarterbox`);
  }
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(PAGE, new Response(page, { headers }));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(renewCopy().then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.mode === "navigate" && [FOLDER, PAGE].includes(address)) {
    const copy = caches.match(PAGE, { cacheName: CACHE });
    event.respondWith(copy.then((page) => page ?? fetch(event.request)));
    // With no network, the copy simply stays.
    event.waitUntil(copy.then(renewCopy).catch(() => {}));
  }
});
