// The bundler copies variants.js into the worker's loader and the service worker.
const variants = {
  vector: { module: "{{asset "worker.wasm"}}", runtime: "{{asset "worker-runtime.js"}}" },
  plain: { module: "{{asset "worker-plain.wasm"}}", runtime: "{{asset "wasm_exec.js"}}" },
};
// A module with one function, which spreads a zero over a vector and drops it.
const hasVectors = self.WebAssembly?.validate(new Uint8Array([
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 0x41, 0, 0xfd, 0x0f, 0x1a, 0x0b,
]));
