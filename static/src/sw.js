// Keeps the program's own files for offline play. The bundler fills in each
// file's name and digest, so that a version is cached whole or not at all.
const digests = {{digests}};
const family = `reversi ${registration.scope} `;
const version = family + "{{version}}";
const config = new URL("config.json", location).href;

async function install() {
  const files = await Promise.all(Object.entries(digests).map(async ([name, integrity]) => {
    // The digest refuses a file from another deploy, wherever that was cached.
    const response = await fetch(name, { integrity, cache: name === "index.html" ? "reload" : "no-cache" });
    // A copy, since a browser will not navigate to a response that was redirected.
    return [name, new Response(await response.blob(), response)];
  }));
  const cache = await caches.open(version);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await fetchConfig().catch(() => {});
}

// The network's copy comes first, so that a changed file is picked up.
async function fetchConfig() {
  const cache = await caches.open(version);
  try {
    const response = await fetch(config, { cache: "no-cache" });
    if (response.ok) await cache.put(config, response.clone());
    return response;
  } catch (error) {
    return (await cache.match(config)) ?? Promise.reject(error);
  }
}

// Another version stays while it is on its way in, or another tab may be running it.
async function dropOtherVersions(newPage) {
  await clients.get(newPage); // only then is the new page counted, and the one that it replaces not
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.some((tab) => tab.id !== newPage) || registration.installing || registration.waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== version);
  await Promise.all(others.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
// A page sends this between games.
addEventListener("message", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const name = address.slice(registration.scope.length) || "index.html";
  const cachedOrFetched = async (options) => (await caches.match(name, options)) ?? fetch(request);
  if (address === config) {
    event.respondWith(fetchConfig());
  } else if (/^[\w-]+\.[0-9a-f]{10}\.\w+$/.test(name)) {
    event.respondWith(cachedOrFetched()); // named after its content, so any version's copy will do
  } else if (Object.hasOwn(digests, name)) {
    event.respondWith(cachedOrFetched({ cacheName: version }));
    if (request.mode === "navigate") event.waitUntil(dropOtherVersions(event.resultingClientId));
  }
});
