// Keeps the program's own files for offline play. The bundler fills in each
// file's name and digest, so that a version is cached whole or not at all.
const digests = {
  "book6.40703d106a.bin": "sha256-QHA9EGqZd7l9lAOxDG2ZZw1tMdjIVxdFUAI+bDorwlw=",
  "book8.a09539b13a.bin": "sha256-oJU5sTpGmBuvcl/sjjNOrLd1cY7qITC+RLtFwudPeFo=",
  "course.19482a8780.txt": "sha256-GUgqh4A29GKlKR0CGV9UPRc1hdV9JR0eZKmVCmmsuK4=",
  "icon-192.a361c4d794.png": "sha256-o2HE15SV1ZdiThl5Fw0R/HYN5WZyBl+JnM6057leelY=",
  "icon-512.c912009ab6.png": "sha256-yRIAmraEDurNAICqBBqmDZtH8+c+0CxmwoZr8ATNxQs=",
  "icon.74d828bf0d.svg": "sha256-dNgovw0r1oMti9qPIG72XXtTX/pbZtl0iRYgqPriqOk=",
  "index.html": "sha256-PI2sB25fGROuS3d6bLMQgKsD5QNUYbunXCcNZAACbiM=",
  "loader.95467e9c1e.js": "sha256-lUZ+nB4+ihijMRfb7dNuflCIsz96moOhxFS9mHu0DNE=",
  "manifest-en-classic-dark.json": "sha256-7SXIqELZcYzPWbOwWEUgqu1rnQraZGS6dy1UrUq0DzM=",
  "manifest-en-classic-light.json": "sha256-PVOIo9sA9q0CpGvoGfQHZ2rF9HK14AU8ROhTAaJ9bms=",
  "manifest-en-classic.json": "sha256-ZkRaOG6ucAXCr3O1bXFJBLyfo6XFSBoQJuMGRwE0ZDI=",
  "manifest-en-dark.json": "sha256-iJd0ghKXsXHuZP2YnwVtgfS0c2BFpNplSCn840Dz+Sw=",
  "manifest-en-light.json": "sha256-QmReJ4ioAFN8UmcgNzm/2oAOScUxX/xLs6SEPXm4WV0=",
  "manifest-en.json": "sha256-2K8wdNsTeI25IR0w+I8IYZGYZcj15lUFfZsCB3LlYnU=",
  "manifest-fr-classic-dark.json": "sha256-5rAWgD1/sL0o9QuTqqdQL+c7KFmvMKE0HnL5tsK6G/Q=",
  "manifest-fr-classic-light.json": "sha256-pHV88wb2sYUTk1j9URT3eb3gBonDL31edFTywbCZWHY=",
  "manifest-fr-classic.json": "sha256-hQsniQ/jcdDWRx2UNjO0UaE2/IxmngXQTfYrAHTcsSg=",
  "manifest-fr-dark.json": "sha256-GIE1xhzB8d/6f/skOFdr0gtNFVgLK1fgqwZ3wBjjImI=",
  "manifest-fr-light.json": "sha256-l0fS/FeUB+kErIpr5r8I46Rhi1Xyj5Oui5PWk4REMNM=",
  "manifest-fr.json": "sha256-ynjoB1nZ9tEr5B1+n0MuNdzlpIAxuOq5rpJGXoGtlgE=",
  "manifest.json": "sha256-bHXmY0pSr/60X/LAbXe6fwFz6VPGnidL4sI3CX6zM1o=",
  "openings8.5b73c6c731.txt": "sha256-W3PGxzEGkYRZ3dD6RXH7Kbyfq1F83uhAsjp59nxSgf4=",
  "page.1e286e21c9.wasm": "sha256-HihuIcl6QZ677cYNZimYQKclX4VQSj97p2mHo3jeNO0=",
  "puzzles.2d5be24990.txt": "sha256-LVviSZBfmnCtV2t+f65PiDEMtfHWQHTRR8twAZfnhUc=",
  "style.8a32b0a91b.css": "sha256-ijKwqRvod975rfHuLjkwp2AmHusdmEJM1m0uySHsutU=",
  "wasm_exec.0c949f4996.js": "sha256-DJSfSZb5qJaY5LXFht4yJJw7abe6rbZNIgBzzASsuhQ=",
  "weights6.1a47c52a29.bin": "sha256-GkfFKilSxDWwLTAX7hyC0lu7aeDdt0OeiWbF/Bg3B0Y=",
  "weights8.7834b408ef.bin": "sha256-eDS0CO+gaq2x2YvcMoUqAPqZhP+CJSZZJS4bPix+z8U=",
  "worker.2c9bda4f58.js": "sha256-LJvaT1i2IrrxSAS8kRYXV/YLsQNfl3AEyVgoMqaQ3N8=",
  "worker.3fdde5d93a.wasm": "sha256-P93l2ToUszG/MUvJ7Bf9LQWc/fV/vZsRWV1MnX5bAG8="
};
const build = "79da9972af310681";
const family = `reversi ${registration.scope} `;
const version = family + build;
const config = new URL("config.json", location).href;

// The bundler copies download.js into both loaders and the service worker.
const stallLimit = 20_000;

// The response fails only when no byte comes, so a slow download is never cut.
async function download(address, options) {
  const stalled = new AbortController();
  const { signal } = stalled;
  let timer;
  function restartTimer() {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(new Error(`the download of ${address} has stalled`)), stallLimit);
  }
  restartTimer();
  const response = await fetch(address, { ...options, signal });
  restartTimer();
  const body = response.body.pipeThrough(new TransformStream({
    transform(chunk, stream) {
      restartTimer();
      stream.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  }), { signal });
  return new Response(body, response);
}

async function install() {
  const files = await Promise.all(Object.keys(digests).map(async (name) => [name, await fetchOfThisBuild(name)]));
  const cache = await caches.open(version);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await refreshConfig().catch(() => {});
}

// Refuses a file from another deploy, wherever that was cached. A host may add
// lines to the page, so that is known by the build that it names, not by its digest.
async function fetchOfThisBuild(name) {
  const isPage = name === "index.html";
  const response = await download(name, { cache: isPage ? "reload" : "no-cache" });
  const content = await response.arrayBuffer();
  const matches = isPage ? new TextDecoder().decode(content).includes(build) : (await digestOf(content)) === digests[name];
  if (!matches) throw new Error(`${name} is not of this build`);
  // A copy, since a browser will not navigate to a response that was redirected.
  return new Response(content, response);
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
  } else if (/^[\w-]+\.[0-9a-f]{10}\.\w+$/.test(name)) {
    event.respondWith(cachedOrFetched()); // named after its content, so any version's copy will do
  } else if (name === "index.html" && request.mode === "navigate") {
    event.respondWith(caches.match(name, { cacheName: version }).then((page) => (page ? withCurrentPolicy(event, page) : fetch(request))));
    event.waitUntil(dropOtherVersions(event.resultingClientId));
  } else if (Object.hasOwn(digests, name)) {
    event.respondWith(cachedOrFetched({ cacheName: version }));
  }
});
