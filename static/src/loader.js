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

{{template "download.js"}}
{{template "unpack.js"}}
  // The module asks for these when it first needs them.
  const lateFiles = { course: "{{asset "course.txt"}}", puzzles: "{{asset "puzzles.txt"}}" };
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
