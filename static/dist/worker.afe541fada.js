// Starts the worker's module. The bundler fills in the names of the files.
importScripts("wasm_exec.0c949f4996.js");

self.assets = {
  weights6: "weights6.9fbfdade08.bin",
  weights8: "weights8.811d074e64.bin",
  book6: "book6.5e70389412.bin",
};

// Requests wait here until the module listens.
self.early = [];
self.onmessage = (event) => early.push(event);

async function start() {
  const { body } = await fetch("worker.c770c4bd0c.wasm");
  const go = new Go();
  const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  await go.run((await WebAssembly.instantiateStreaming(response, go.importObject)).instance);
  throw new Error("the worker's module has ended");
}

// The page hears of an exception, but not of a broken promise.
start().catch((error) => setTimeout(() => { throw error; }));
