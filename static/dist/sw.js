// Keeps the program's own files for offline play. The bundler fills in each
// file's name and digest, so that a version is cached whole or not at all.
const digests = {
  "book6.40703d106a.bin": "sha256-QHA9EGqZd7l9lAOxDG2ZZw1tMdjIVxdFUAI+bDorwlw=",
  "book8.e0836104d9.bin": "sha256-4INhBNm5omHXZM+MG91vnQT/MAqUlDQVhn0brkjhTn0=",
  "course.19482a8780.txt": "sha256-GUgqh4A29GKlKR0CGV9UPRc1hdV9JR0eZKmVCmmsuK4=",
  "embed.490dc3611a.css": "sha256-SQ3DYRp4M+Jxznbif4vCdyT7aGj5B18bH7cxEPyKzVQ=",
  "icon-192.a361c4d794.png": "sha256-o2HE15SV1ZdiThl5Fw0R/HYN5WZyBl+JnM6057leelY=",
  "icon-512.c912009ab6.png": "sha256-yRIAmraEDurNAICqBBqmDZtH8+c+0CxmwoZr8ATNxQs=",
  "icon.74d828bf0d.svg": "sha256-dNgovw0r1oMti9qPIG72XXtTX/pbZtl0iRYgqPriqOk=",
  "index.html": "sha256-ddwclxJOtJ7r2rHDENu27lLFcNkW23WJUPLJ/5tAvQs=",
  "loader.44f9ef0e4a.js": "sha256-RPnvDkohh3YOfkVL5sWimd3YwkyH3sppc4KbVzlmRpw=",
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
  "manifest-here.json": "sha256-G8LDYoyqW1ezTt66yafZBmxidseM88dnocb8bnAgWpw=",
  "manifest.json": "sha256-bHXmY0pSr/60X/LAbXe6fwFz6VPGnidL4sI3CX6zM1o=",
  "openings8.5b73c6c731.txt": "sha256-W3PGxzEGkYRZ3dD6RXH7Kbyfq1F83uhAsjp59nxSgf4=",
  "page.3b5c120ecb.wasm": "sha256-O1wSDsuCgk8dD2K3zyz8ir2ri6y9bL3mpsZMU8hxah4=",
  "puzzles.2d5be24990.txt": "sha256-LVviSZBfmnCtV2t+f65PiDEMtfHWQHTRR8twAZfnhUc=",
  "style.f3434e2431.css": "sha256-80NOJDHvK/d8Cer4WLY7qos/y6ofpHVEj0to7p661M0=",
  "wasm_exec.0c949f4996.js": "sha256-DJSfSZb5qJaY5LXFht4yJJw7abe6rbZNIgBzzASsuhQ=",
  "weights6.1a47c52a29.bin": "sha256-GkfFKilSxDWwLTAX7hyC0lu7aeDdt0OeiWbF/Bg3B0Y=",
  "weights8.ac56f05306.bin": "sha256-rFbwUwb5XWhEK2QSyDsskyn192Eda0uz1CAJ2WFzaxM=",
  "worker-plain.c60dc6ad92.wasm": "sha256-xg3GrZLW6Unwj3qcFetg05RsahtMrTR0vTWqbkTQFxw=",
  "worker-runtime.0c949f4996.js": "sha256-DJSfSZb5qJaY5LXFht4yJJw7abe6rbZNIgBzzASsuhQ=",
  "worker.5698829945.wasm": "sha256-VpiCmUWyplhENGIQlSOWdCObm/7/l5YPGG/JZuVwmBQ=",
  "worker.98c30ef385.js": "sha256-mMMO84WPdXaj2YvoTKIJJLJc5adjapdkFWbMvBNmYYI="
};
const build = "52c86e88aa3738e5";
const family = `reversi ${registration.scope} `;
const version = family + build;
const config = new URL("config.json", location).href;

// The bundler copies download.js into both loaders and the service worker.
const stallLimit = 20_000;

// The response fails only when no byte comes, so a slow download is never cut.
async function download(address, options, stalled = new AbortController()) {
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

// Shows the relay's notifications. The bundler fills in the sentences, by language.
const sentences = {
  "en": {
    "push.against": "Reversi, against {1}",
    "push.news.deadline": "Your time to move is running out",
    "push.news.other": "There is news of your games",
    "push.news.over": "Your game has ended",
    "push.news.request": "Your opponent has a request",
    "push.news.round": "Round {1} has begun",
    "push.news.seat": "Someone asks for your opponent’s seat",
    "push.news.turn": "It is your turn",
    "push.open": "Open Reversi to see it."
  },
  "fr": {
    "push.against": "Reversi, contre {1}",
    "push.news.deadline": "Il vous reste peu de temps pour jouer",
    "push.news.other": "Il y a du nouveau dans vos parties",
    "push.news.over": "Votre partie est finie",
    "push.news.request": "Votre adversaire a une demande",
    "push.news.round": "La ronde {1} a commencé",
    "push.news.seat": "Quelqu’un demande la place de votre adversaire",
    "push.news.turn": "C’est à vous de jouer",
    "push.open": "Ouvrez Reversi pour en savoir plus."
  }
};

// A browser may end the subscription of a page that shows nothing, so a damaged message shows too.
function showNews(data) {
  let message = {};
  try {
    message = Object(data.json());
  } catch {}
  const field = (name) => (["string", "number"].includes(typeof message[name]) ? String(message[name]) : "");
  const code = (name) => field(name).match(/^\w{12}$/)?.[0] ?? "";
  const lang = [field("lang"), navigator.language.slice(0, 2), "en"].find((tag) => Object.hasOwn(sentences, tag));
  const say = (key, value) => sentences[lang][`push.${key}`]?.replace("{1}", () => value);
  const subject = code("room") || code("event");
  return registration.showNotification(say(`news.${field("news")}`, field("round")) ?? say("news.other"), {
    body: field("opponent") ? say("against", field("opponent")) : say("open"),
    lang,
    icon: "icon-192.a361c4d794.png",
    tag: subject || "other",
    renotify: true,
    data: subject && `#news=${code("room")}&${code("event")}`,
  });
}

// An open tab gets a message and is never reloaded, so the page decides whether its game may be left.
async function openNews(fragment) {
  const pages = [registration.scope, `${registration.scope}index.html`];
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ frameType, url }) => frameType !== "nested" && pages.includes(url.split(/[?#]/)[0]));
  if (!tab) return clients.openWindow(registration.scope + fragment);
  if (fragment) tab.postMessage(fragment);
  return tab.focus();
}

addEventListener("push", (event) => event.waitUntil(showNews(event.data)));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openNews(event.notification.data ?? ""));
});

// The bundler copies variants.js into the worker's loader and the service worker.
const variants = {
  vector: { module: "worker.5698829945.wasm", runtime: "worker-runtime.0c949f4996.js" },
  plain: { module: "worker-plain.c60dc6ad92.wasm", runtime: "wasm_exec.0c949f4996.js" },
};
// A module with one function, which spreads a zero over a vector and drops it.
const hasVectors = self.WebAssembly?.validate(new Uint8Array([
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 0x41, 0, 0xfd, 0x0f, 0x1a, 0x0b,
]));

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
