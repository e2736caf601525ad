// Keeps the program's own files for offline play. The bundler fills in each
// file's name and digest, so that a version is cached whole or not at all.
const digests = {{digests}};
const build = "{{version}}";
const family = `reversi ${registration.scope} `;
const version = family + build;
const config = new URL("config.json", location).href;

{{template "download.js"}}
{{template "push.js"}}
{{template "variants.js"}}
async function install() {
  const unused = hasVectors ? [variants.plain.module] : Object.values(variants.vector);
  const names = Object.keys(digests).filter((name) => !unused.includes(name));
  const files = await Promise.all(names.map(async (name) => [name, await fetchOfThisBuild(name)]));
  const cache = await caches.open(version);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await refreshConfig().catch(() => {});
}

// Refuses a file from another deploy, wherever that was cached. A host may add
// lines to the page, so that is known by the build that it names, not by its digest.
async function fetchOfThisBuild(name) {
  // A host cannot tell that the browser's copy is damaged, and would confirm it each time.
  for (const cache of name === "index.html" ? ["reload"] : ["no-cache", "reload"]) {
    const intact = await intactCopy(name, await download(name, { cache }));
    if (intact) return intact;
  }
  throw new Error(`${name} is not of this build`);
}

async function intactCopy(name, response) {
  const content = await response.arrayBuffer();
  const matches = name === "index.html" ? new TextDecoder().decode(content).includes(build) : (await digestOf(content)) === digests[name];
  // A copy, since a browser will not navigate to a response that was redirected.
  return matches ? new Response(content, response) : undefined;
}

// Serves a worker's file. One that was damaged in the cache is replaced, and one that is
// not there is added: which module a browser can run may change after the installation.
async function intactOrFetched(event, name) {
  const cache = await caches.open(version);
  const kept = await cache.match(name).then((copy) => copy && intactCopy(name, copy)).catch(() => {});
  if (kept) return kept;
  const response = await download(event.request);
  event.waitUntil(intactCopy(name, response.clone()).then((copy) => copy && cache.put(name, copy)).catch(() => {}));
  return response;
}

// With fetch's own integrity option, a download would show no progress.
async function digestOf(content) {
  return "sha256-" + btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", content))));
}

async function refreshConfig() {
  // Past the HTTP cache, where a request that hangs would hold up the next.
  const response = await fetch(config, { cache: "no-store", signal: AbortSignal.timeout(10_000) });
  if (response.status >= 500) throw new Error(`config.json: ${response.status}`);
  if (response.ok) await (await caches.open(version)).put(config, response.clone());
  return response;
}

// The network's copy comes first, so that a changed file is picked up. If it is
// late, the kept one answers, and the network's is kept for next time.
async function currentConfig(event, milliseconds) {
  const fresh = refreshConfig();
  const settled = fresh.catch(() => {});
  event.waitUntil(settled);
  const late = new Promise((resolve) => setTimeout(resolve, milliseconds));
  return (await Promise.race([settled, late])) ?? (await caches.match(config, { cacheName: version })) ?? fresh;
}

// The relay's content security policy names the relay of config.json, and comes
// with that file too. The cached page must follow it, or it could not connect.
async function withCurrentPolicy(event, page) {
  const header = "Content-Security-Policy";
  const directive = /connect-src[^;,]*/;
  if (!directive.test(page.headers.get(header))) return page;
  const current = await currentConfig(event, 1000).catch(() => {});
  const allowed = current?.headers.get(header)?.match(directive);
  if (!allowed) return page;
  const copy = new Response(page.body, page);
  copy.headers.set(header, page.headers.get(header).replace(directive, () => allowed[0]));
  return copy;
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
    event.respondWith(currentConfig(event, 2000)); // the page gives up after three seconds
  } else if (Object.hasOwn(digests, name) && /^(worker.*\.wasm|worker-runtime\..*|.*\.bin)$/.test(name)) {
    event.respondWith(intactOrFetched(event, name));
  } else if (/^[\w-]+\.[0-9a-f]{10}\.\w+$/.test(name)) {
    event.respondWith(cachedOrFetched()); // named after its content, so any version's copy will do
  } else if (name === "index.html" && request.mode === "navigate") {
    event.respondWith(caches.match(name, { cacheName: version }).then((page) => (page ? withCurrentPolicy(event, page) : fetch(request))));
    event.waitUntil(dropOtherVersions(event.resultingClientId));
  } else if (Object.hasOwn(digests, name)) {
    event.respondWith(cachedOrFetched({ cacheName: version }));
  }
});
