// Shows the relay's notifications. The bundler fills in the sentences, by language.
const sentences = {{sentences}};

// A browser may end the subscription of a page that shows nothing, so a damaged message shows too.
function showNews(data) {
  let message = {};
  try {
    message = Object(data.json());
  } catch {}
  const field = (name) => (["string", "number"].includes(typeof message[name]) ? String(message[name]) : "");
  const code = (name) => field(name).match(/^\w{12}$/)?.[0] ?? "";
  const lang = [field("lang"), navigator.language.slice(0, 2), "en"].find((tag) => Object.hasOwn(sentences, tag));
  const say = (key, value) => sentences[lang][`push.${key}`]?.replace("{1}", () => value);
  const subject = code("room") || code("event");
  return registration.showNotification(say(`news.${field("news")}`, field("round")) ?? say("news.other"), {
    body: field("opponent") ? say("against", field("opponent")) : say("open"),
    lang,
    icon: "{{asset "icon-192.png"}}",
    tag: subject || "other",
    renotify: true,
    data: subject && `#news=${code("room")}&${code("event")}`,
  });
}

// An open tab gets a message and is never reloaded, so the page decides whether its game may be left.
async function openNews(fragment) {
  const pages = [registration.scope, `${registration.scope}index.html`];
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ frameType, url }) => frameType !== "nested" && pages.includes(url.split(/[?#]/)[0]));
  if (!tab) return clients.openWindow(registration.scope + fragment);
  if (fragment) tab.postMessage(fragment);
  return tab.focus();
}

addEventListener("push", (event) => event.waitUntil(showNews(event.data)));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openNews(event.notification.data ?? ""));
});
