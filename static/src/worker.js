// Starts the worker's module. The bundler fills in the names of the files.
{{template "variants.js"}}
// Both runtimes come before the sign of life, since only the page can give up a script that stalls.
importScripts(variants.plain.runtime);
const plain = { address: variants.plain.module, Go };
// These are tried in turn. A browser may refuse the vector module, or be offline with only the
// plain one kept. The last goes past a damaged copy in its cache.
const attempts = [plain, { ...plain, cache: "reload" }];
try {
  if (hasVectors) {
    importScripts(variants.vector.runtime);
    attempts.unshift({ address: variants.vector.module, Go });
  }
} catch (error) {
  console.warn(error);
}
// A sign of life: the page cannot see how the download of a script goes.
postMessage(null);

self.assets = {
  weights6: "{{asset "weights6.bin"}}",
  weights8: "{{asset "weights8.bin"}}",
  book6: "{{asset "book6.bin"}}",
  book8: "{{asset "book8.bin"}}",
  openings8: "{{asset "openings8.txt"}}",
};

{{template "download.js"}}
self.downloadBytes = async (address, cache) => new Uint8Array(await (await download(address, { cache })).arrayBuffer());

// An empty message asks for a sign of life, and is none of the module's business.
self.addEventListener("message", (event) => {
  if (event.data.length !== 0) return;
  event.stopImmediatePropagation();
  postMessage(null);
});

// Requests wait here until the module listens.
self.early = [];
self.onmessage = (event) => early.push(event);

async function instantiate([{ address, Go, cache }, ...others]) {
  const stalled = new AbortController();
  try {
    const { body } = await download(address, { cache }, stalled);
    const go = new Go();
    const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
    return { go, ...(await WebAssembly.instantiateStreaming(response, go.importObject)) };
  } catch (error) {
    // After a stall, another download would only make the player wait again.
    if (others.length === 0 || stalled.signal.aborted) throw error;
    console.warn(error);
    return instantiate(others);
  }
}

async function start() {
  const { go, instance } = await instantiate(attempts);
  self.memory = instance.exports.mem;
  // The second sign: a failure from here on is a crash, and no fault of the network.
  postMessage(false);
  await go.run(instance);
  throw new Error("the worker's module has ended");
}

// The page hears of an exception, but not of a broken promise.
start().catch((error) => setTimeout(() => { throw error; }));
