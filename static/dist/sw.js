// Keeps the program's own files for offline play. The bundler fills in each
// file's name and digest, so that a version is cached whole or not at all.
const digests = {
  "book6.5e70389412.bin": "sha256-XnA4lBLHbxOVj2ryEE76+XY2LGK3gh5yryTrMwk6Ovo=",
  "icon-192.a361c4d794.png": "sha256-o2HE15SV1ZdiThl5Fw0R/HYN5WZyBl+JnM6057leelY=",
  "icon-512.c912009ab6.png": "sha256-yRIAmraEDurNAICqBBqmDZtH8+c+0CxmwoZr8ATNxQs=",
  "icon.74d828bf0d.svg": "sha256-dNgovw0r1oMti9qPIG72XXtTX/pbZtl0iRYgqPriqOk=",
  "index.html": "sha256-pu7KIBlbIWnNej2fmn37McJyVcAS0DZniKOZt8OJebI=",
  "loader.6305231021.js": "sha256-YwUjECEdwKB07uX3aIwtrFz53Elqv+QFO1qa/JG5YPM=",
  "manifest.json": "sha256-JIK7DnuNoyMLyHpDEZOyfbK7za6f/000e/NPI47sZJo=",
  "page.c2c2fdcc74.wasm": "sha256-wsL9zHSvLa3RSFZ/KrB49YmXp0/ClDVANdxpQX2kIII=",
  "style.f607586d34.css": "sha256-9gdYbTTqYLMW713ugvbuobC3DSCSlCnQGWvKU7phjNQ=",
  "wasm_exec.0c949f4996.js": "sha256-DJSfSZb5qJaY5LXFht4yJJw7abe6rbZNIgBzzASsuhQ=",
  "weights6.9fbfdade08.bin": "sha256-n7/a3ghVQW2LgsgY9UCOTtNmCxl58hko1Hza2vdArB4=",
  "weights8.811d074e64.bin": "sha256-gR0HTmRVCuYlnpWZyapbPX/QzlWyNaN1bQ0YgW3Iwy4=",
  "worker.afe541fada.js": "sha256-r+VB+tpwkNHLGxtMiFcUHRa12DdI+Qr0uZLvVApeoXI=",
  "worker.c770c4bd0c.wasm": "sha256-x3DEvQxq6esJ59SlvVJQ67XfM1UGX2FHUpmGCTbFmCY="
};
const family = `reversi ${registration.scope} `;
const version = family + "639266dff13d35df";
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
