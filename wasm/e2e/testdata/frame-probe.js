// Runs first in a framed page. It makes every storage throw, as a strict browser does in a
// third party's frame, notes each attempt, and evaluates what the test sends through the host page.
window.touched = [];
for (const [owner, names] of [
  [window, ["indexedDB", "sessionStorage", "localStorage", "caches", "BroadcastChannel"]],
  [navigator, ["serviceWorker", "locks", "storage"]],
  [document, ["cookie"]],
]) {
  for (const name of names) {
    const refuse = () => {
      touched.push(name);
      throw new DOMException(name, "SecurityError");
    };
    Object.defineProperty(owner, name, { get: refuse, set: refuse });
  }
}
addEventListener("error", (event) => touched.push(event.message));
addEventListener("message", async ({ data, ports: [port] }) => port?.postMessage(await (0, eval)(data)));
