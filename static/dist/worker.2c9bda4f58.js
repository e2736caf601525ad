// Starts the worker's module. The bundler fills in the names of the files.
importScripts("wasm_exec.0c949f4996.js");
// A sign of life: the page cannot see how the download of a script goes.
postMessage(null);

self.assets = {
  weights6: "weights6.1a47c52a29.bin",
  weights8: "weights8.7834b408ef.bin",
  book6: "book6.40703d106a.bin",
  book8: "book8.a09539b13a.bin",
  openings8: "openings8.5b73c6c731.txt",
};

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

self.downloadBytes = async (address) => new Uint8Array(await (await download(address)).arrayBuffer());

// Requests wait here until the module listens.
self.early = [];
self.onmessage = (event) => early.push(event);

async function start() {
  const { body } = await download("worker.3fdde5d93a.wasm");
  const go = new Go();
  const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  await go.run((await WebAssembly.instantiateStreaming(response, go.importObject)).instance);
  throw new Error("the worker's module has ended");
}

// The page hears of an exception, but not of a broken promise.
start().catch((error) => setTimeout(() => { throw error; }));
