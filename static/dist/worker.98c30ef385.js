// Starts the worker's module. The bundler fills in the names of the files.
// The bundler copies variants.js into the worker's loader and the service worker.
const variants = {
  vector: { module: "worker.5698829945.wasm", runtime: "worker-runtime.0c949f4996.js" },
  plain: { module: "worker-plain.c60dc6ad92.wasm", runtime: "wasm_exec.0c949f4996.js" },
};
// A module with one function, which spreads a zero over a vector and drops it.
const hasVectors = self.WebAssembly?.validate(new Uint8Array([
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 0x41, 0, 0xfd, 0x0f, 0x1a, 0x0b,
]));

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
  weights6: "weights6.1a47c52a29.bin",
  weights8: "weights8.ac56f05306.bin",
  book6: "book6.40703d106a.bin",
  book8: "book8.e0836104d9.bin",
  openings8: "openings8.5b73c6c731.txt",
};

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
