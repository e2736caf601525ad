// Starts the worker's module. The bundler fills in the names of the files.
{{template "variants.js"}}
const variant = hasVectors ? variants.vector : variants.plain;
importScripts(variant.runtime);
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
self.downloadBytes = async (address) => new Uint8Array(await (await download(address)).arrayBuffer());

// Requests wait here until the module listens.
self.early = [];
self.onmessage = (event) => early.push(event);

async function start() {
  const { body } = await download(variant.module);
  const go = new Go();
  const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  await go.run((await WebAssembly.instantiateStreaming(response, go.importObject)).instance);
  throw new Error("the worker's module has ended");
}

// The page hears of an exception, but not of a broken promise.
start().catch((error) => setTimeout(() => { throw error; }));
