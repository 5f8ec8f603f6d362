// When the server cannot be reached, answers with the copies that offline.js keeps. It changes no other reply.

const INDEX = "/offline/";
const PATIENCE_MS = 6000; // for a page that has a copy: a bad connection hangs more often than it fails
const GATEWAY_FAULTS = [502, 504];
const CHARACTER = /^\/characters\/([0-9a-f-]{36})\/(.*)$/;

async function page(request) {
  const { pathname } = new URL(request.url);
  const [, id, rest] = pathname.match(CHARACTER) ?? [];
  const sheet = id && (await caches.match(`${INDEX}${id}/`));
  const copy = sheet || (await caches.match(INDEX));
  if (!copy) return fetch(request);
  const fetched = fetch(request).then((reply) => (GATEWAY_FAULTS.includes(reply.status) ? copy : reply), () => copy);
  const isQuick = pathname === "/" || (sheet && ["", "play/"].includes(rest)); // a PDF may rightly take long
  return isQuick ? Promise.race([fetched, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]) : fetched;
}

async function asset(request) {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (new URL(request.url).pathname.startsWith("/static/")) event.respondWith(asset(request));
});
