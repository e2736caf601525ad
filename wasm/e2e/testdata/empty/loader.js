const go = new Go();
WebAssembly.instantiateStreaming(fetch("empty.wasm"), go.importObject)
  .then(({ instance }) => go.run(instance))
  .then(() => { window.workedAt = performance.now(); });
