// Keeps copies of the user's own sheets, which service-worker.js shows when the server cannot be reached.
// A browser allows that only on HTTPS and on the server's own machine.

import { user } from "./sender.js";

const CACHE = "sheets";
const INDEX = "/offline/";
const PAUSE_MS = 2000;

let timer;

const parse = (text) => new DOMParser().parseFromString(text, "text/html");
const assetsOf = (page) => [...page.querySelectorAll("link[href], script[src]")].map((each) => each.href ?? each.src);

export const forgetSheets = () => window.caches?.delete(CACHE);

/** The page's text, or null if it is not to be had now. */
async function fetchPage(address) {
  const reply = await fetch(address, { redirect: "error" }).catch(() => null);
  return reply?.ok ? reply.text().catch(() => null) : null;
}

async function keep(cache, address, text, headers) {
  const lacking = [];
  for (const asset of new Set(assetsOf(parse(text)))) if (!(await cache.match(asset))) lacking.push(asset);
  const isWhole = await cache.addAll(lacking).then(() => true, () => false);
  if (isWhole) await cache.put(address, new Response(text, { headers: { "Content-Type": "text/html", ...headers } }));
}

async function update() {
  const checked = Date.now();
  const text = await fetchPage(INDEX);
  if (!text) return;
  const index = parse(text);
  // Another person's copies go, and so do those made before an upgrade or in another theme.
  const edition = `${index.body.dataset.user} ${index.getElementById("light").media} ${assetsOf(index).join(" ")}`;
  const before = await caches.match(INDEX);
  if (before && before.headers.get("Edition") !== edition) await forgetSheets();
  const cache = await caches.open(CACHE);
  const links = [...index.querySelectorAll("[data-copy-at]")];
  const wanted = new Map(links.map(({ dataset }) => [dataset.copyAt, dataset.version]));
  for (const { url } of await cache.keys()) {
    const { pathname } = new URL(url);
    if (pathname.startsWith(INDEX) && pathname !== INDEX && !wanted.has(pathname)) await cache.delete(url);
  }
  await keep(cache, INDEX, text, { Edition: edition });
  for (const [address, version] of wanted) {
    const copy = await cache.match(address);
    const sheet = copy?.headers.get("Version") === version ? await copy.text() : await fetchPage(address);
    if (sheet) await keep(cache, address, sheet, { Version: version, Checked: checked });
  }
}

function updateSoon(pause) {
  clearTimeout(timer);
  // A full or blocked cache costs only the copies.
  timer = setTimeout(() => update().catch((error) => error instanceof DOMException || reportError(error)), pause);
}

export async function keepSheetsUpToDate() {
  const worker = await navigator.serviceWorker?.register("/service-worker.js").catch(() => null);
  if (!worker) return;
  const owner = (await caches.match(INDEX))?.headers.get("Edition").split(" ")[0];
  if (owner && owner !== user) await forgetSheets();
  updateSoon(0);
  document.addEventListener("htmx:afterSwap", () => updateSoon(PAUSE_MS));
}
