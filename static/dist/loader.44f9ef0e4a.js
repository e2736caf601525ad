// Starts the page's module. It runs before the first paint, so that the
// download begins early and the wait has the player's language and colours.
(() => {
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  root.dataset.theme = query.get("theme") ?? "";
  root.dataset.scheme = query.get("scheme") ?? "";
  const wishes = [query.get("lang") ?? "", ...navigator.languages];
  root.lang = wishes.map((wish) => wish.split("-")[0].toLowerCase()).find((tag) => tag === "en" || tag === "fr") ?? "en";

  // Another site could lay its own page over this one, and steer a player's presses. A file host may send no header against that.
  if (window !== top && !("embed" in root.dataset)) {
    root.dataset.module = "framed";
    return;
  }

  const address = document.currentScript.dataset.module;
  const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));
  // This one also waits for wasm_exec.js, which is deferred.
  const scriptsRun = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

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

// The bundler copies unpack.js into the page's loader. It undoes static/internal/pack, which describes the format.
function unpack(packed) {
  const sections = (name) => WebAssembly.Module.customSections(packed, name).map((content) => new Uint8Array(content));
  const [text, rest] = ["text", "rest"].map((name) => sections(name)[0]);
  const [layout, lengths, resumes, jumps, places, frames, ...columns] = sections("series").map(reader);
  const bytes = new Uint8Array(layout());
  unpackCode();
  addPowersOfTen(new DataView(rest.buffer), layout());
  unpackData(new DataView(rest.buffer));
  bytes.set(rest, bytes.length - rest.length);
  return bytes;

  // Returns a function that gives the next number of a series.
  function reader(series) {
    let at = 0;
    return () => {
      let number = 0;
      for (let shift = 0, more = true; more; shift += 7) {
        const byte = series[at++];
        number |= (byte & 0x7f) << shift;
        more = byte > 0x7f;
      }
      return (number >>> 1) ^ -(number & 1);
    };
  }

  function unpackCode() {
    const [elements, resume, jump, table, frame, frameConstant, frameOffset] = [0xf5, 0xf6, 0xf7, 0xf8, 0xf9, 0xfa, 0xfb];
    const [open, close, branch, escape] = [0xfc, 0xfd, 0xfe, 0xff];
    let [length, depth, tableDepth, starts, base, frameSize, functionStart] = [0, 0, 0, [0], 0xfff << 16, 0, 0];
    // LEB128. A number that is read as signed has one bit less in its last byte.
    function write(number, lastByteLimit) {
      for (; number >= lastByteLimit; number >>>= 7) bytes[length++] = number | 0x80;
      bytes[length++] = number;
    }
    const counter = (blocks) => starts[blocks() + tableDepth - depth] + places();

    function writeTable() {
      starts = [0];
      for (let counters; (counters = lengths()); depth++) {
        starts.push(starts[starts.length - 1] + counters);
        bytes[length++] = 0x02; // block
        bytes[length++] = 0x40;
      }
      tableDepth = depth;
      for (const byte of [0x20, 0x00, 0x0e]) bytes[length++] = byte; // local.get 0, br_table
      write(starts[starts.length - 1] - 1, 0x80);
      for (let block = 0; block + 1 < starts.length; block++) {
        for (let counters = starts[block + 1] - starts[block]; counters--; ) write(block, 0x80);
      }
    }

    // Moves the function that has just ended, to put its size before it.
    function insertSize() {
      const size = length - functionStart;
      bytes.copyWithin(functionStart + Math.ceil((32 - Math.clz32(size)) / 7), functionStart, length);
      length = functionStart;
      write(size, 0x80);
      length += size;
    }

    for (let at = 0; at < text.length; at++) {
      const byte = text[at];
      if (byte < elements) bytes[length++] = byte;
      else if (byte === open) depth++;
      else if (byte === close) {
        if (--depth >= 0) continue;
        if (functionStart) insertSize();
        [depth, tableDepth, starts, base, functionStart] = [0, 0, [0], base + (1 << 16), length];
      } else if (byte === branch) write(depth - text[++at], 0x80);
      else if (byte === escape) bytes[length++] = text[++at];
      else if (byte === resume) write(base + counter(resumes), 0x40);
      else if (byte === jump) write(counter(jumps), 0x40);
      else if (byte === frameOffset) write(frameSize + text[++at], 0x80);
      else if (byte === frameConstant) write(frameSize + text[++at], 0x40);
      else if (byte === frame) write((frameSize = frames()), 0x40);
      else if (byte === table) writeTable();
      else for (let number = layout(), end = number + layout(); number < end; number++) write(number, 0x80);
    }
  }

  function addPowersOfTen(data, start) {
    if (!start) return;
    const [lowest, highest, precision] = [-348, 347, 2048n];
    const divisor = 10n ** BigInt(-lowest);
    for (let i = 0, scaled = 1n << precision; i <= highest - lowest; i++, scaled *= 10n) {
      const power = scaled / divisor;
      const first = power >> BigInt(power.toString(2).length - 128);
      data.setBigUint64(start + 16 * i, first >> 64n, true);
      data.setBigUint64(start + 16 * i + 8, first, true);
    }
  }

  function unpackData(data) {
    const word = (at) => data.getInt32(at, true);
    const [index, functions, buckets] = [layout(), layout(), layout()];
    function addSteps(start, words, stride) {
      for (let at = start + 4 * stride; at < start + 4 * words; at += 4) data.setInt32(at, word(at) + word(at - 4 * stride), true);
    }
    addSteps(index, functions * 2, 2);
    addSteps(buckets, (functions - 1) * 16 * 5, 5);

    const [fixedWords, tableCountWord, stackSizeWord, firstDataColumn] = [11, 7, 4, 16];
    const highest = new Int32Array(firstDataColumn + 1);
    for (let entry = index + 4; entry < index + 8 * (functions - 1); entry += 8) {
      const [start, end] = [index + word(entry), index + word(entry + 8)];
      for (let i = 0; start + 4 * i < end; i++) {
        const datum = i < fixedWords ? -1 : i - fixedWords - word(start + 4 * tableCountWord);
        const area = datum >= 0 ? firstDataColumn : i >= fixedWords ? stackSizeWord : i;
        const value = columns[datum >= 0 ? firstDataColumn + datum : i]();
        const isOffset = i === 0 || i === stackSizeWord || i >= fixedWords;
        data.setInt32(start + 4 * i, isOffset && value < -1 ? (highest[area] += -1 - value) : value, true);
      }
    }
  }
}

  // The module asks for these when it first needs them.
  const lateFiles = { course: "course.19482a8780.txt", puzzles: "puzzles.2d5be24990.txt" };
  window.downloadText = async (name) => {
    const response = await download(lateFiles[name]);
    return response.ok ? response.text() : "";
  };

  // The operator's name and links. They are asked for after the module, so that they take nothing from its download.
  async function showSite() {
    const footer = document.querySelector(".site");
    if (!footer) return;
    const config = await (await fetch("config.json", { cache: "no-store", signal: AbortSignal.timeout(10_000) })).json();
    if (typeof config.name === "string" && config.name.trim()) {
      for (const place of document.querySelectorAll(".site-name")) place.textContent = place.title = config.name;
      footer.hidden = false;
    }
    for (const link of footer.querySelectorAll("a")) {
      const address = config[link.dataset.site];
      if (!/^(https?:\/\/|mailto:)/i.test(address)) continue;
      link.href = address;
      link.hidden = footer.hidden = false;
    }
  }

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
    showSite().catch(() => {}); // the module reports a damaged file, when it needs the relay
    await go.run(instance);
  }

  // The module never ends by itself, so getting past it is a failure too.
  start().catch(console.error).then(async () => {
    await parsed;
    root.dataset.module = "failed";
    document.getElementById("retry-load").onclick = () => location.reload();
  });
})();
