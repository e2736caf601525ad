// Starts the page's module. It runs before the first paint, so that the
// download begins early and the wait has the player's language and colours.
(() => {
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  root.dataset.theme = query.get("theme") ?? "";
  root.dataset.scheme = query.get("scheme") ?? "";
  const wishes = [query.get("lang") ?? "", ...navigator.languages];
  root.lang = wishes.map((wish) => wish.split("-")[0].toLowerCase()).find((tag) => tag === "en" || tag === "fr") ?? "en";

  const address = document.currentScript.dataset.module;
  const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));
  // This one also waits for wasm_exec.js, which is deferred.
  const scriptsRun = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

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

// The bundler copies unpack.js into the page's loader. It undoes static/internal/pack, which describes the format.
function unpack(packed) {
  const section = (name) => new Uint8Array(WebAssembly.Module.customSections(packed, name)[0]);
  const [text, rest, size] = ["text", "rest", "size"].map(section);
  const series = ["resumes", "jumps", "cases"].map((name) => ({ steps: section(name), at: 0, last: 0 }));
  const bytes = new Uint8Array(new DataView(size.buffer).getUint32(0, true));
  const [firstSeries, cases, open, close, branch, escape] = [0xf9, 0xfb, 0xfc, 0xfd, 0xfe, 0xff];
  let length = 0;
  let depth = 0;

  // LEB128. A number that is read as signed has one bit less in its last byte.
  function write(number, lastByteLimit) {
    for (; number >= lastByteLimit; number >>>= 7) bytes[length++] = number | 0x80;
    bytes[length++] = number;
  }
  function next(numbers) {
    let step = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = numbers.steps[numbers.at++];
      step |= (byte & 0x7f) << shift;
      more = byte > 0x7f;
    }
    return (numbers.last += (step >>> 1) ^ -(step & 1));
  }

  for (let at = 0; at < text.length; at++) {
    const byte = text[at];
    if (byte < firstSeries) bytes[length++] = byte;
    else if (byte === open) depth++;
    else if (byte === close) depth--;
    else if (byte === branch) write(depth - text[++at], 0x80);
    else if (byte === escape) bytes[length++] = text[++at];
    else if (byte !== cases) write(next(series[byte - firstSeries]), 0x40);
    else for (let left = next(series[2]); left > 0; left--) write(next(series[2]), 0x80);
  }
  bytes.set(rest, length);
  return bytes;
}

  // The module asks for these when it first needs them.
  const lateFiles = { course: "course.19482a8780.txt", puzzles: "puzzles.2d5be24990.txt" };
  window.downloadText = async (name) => {
    const response = await download(lateFiles[name]);
    return response.ok ? response.text() : "";
  };

  async function start() {
    // With these options every browser reuses the page's preload.
    const { body } = await download(address, { credentials: "include", mode: "no-cors" });
    // Some hosts send .wasm with the wrong type, which streaming refuses.
    const packed = await WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
    const module = await WebAssembly.compile(unpack(packed));
    // A script shows no progress, but this one is a hundredth of the module that has just come.
    await Promise.race([scriptsRun, new Promise((resolve) => setTimeout(resolve, stallLimit))]);
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    root.dataset.module = "running";
    await go.run(instance);
  }

  // The module never ends by itself, so getting past it is a failure too.
  start().catch(console.error).then(async () => {
    await parsed;
    root.dataset.module = "failed";
    document.getElementById("retry-load").onclick = () => location.reload();
  });
})();
