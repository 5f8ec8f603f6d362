// Sends what an earlier page left unsent, and says what came of it. The cards are in parts/unsent.html.

import { newId, sign } from "./sender.js";
import { abandoned, drop, store } from "./storage.js";

const LONG_WAIT_MS = 15 * 60_000;
const RETRY_PAUSE_MS = 5000;
const TIMEOUT_MS = 30_000;

const place = document.getElementById("unsent");
const wasPosted = "posted" in document.body.dataset;
let isSending = false;
let isInUse = false;
let timer;

export const hasWaitedLong = (since) => Date.now() - since > LONG_WAIT_MS;

const isOfThisPage = (record) => new URL(record.posts[0].url, location).pathname === location.pathname;

function bodyOf(post) {
  const body = new FormData();
  for (const [name, value] of post.fields) body.append(name, value);
  return sign(body);
}

/** "saved", "later", "shown" if the page that it came from can show why not, or "refused". */
async function send(post) {
  const options = { method: "POST", body: bodyOf(post), headers: { "HX-Request": "true" } };
  const reply = await fetch(post.url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
  if (reply?.redirected || reply?.headers.has("HX-Redirect")) return "saved";
  const text = await reply?.text().catch(() => undefined);
  if (text === undefined || reply.status === 401 || reply.status > 500) return "later";
  if (!reply.ok) return "refused";
  return new DOMParser().parseFromString(text, "text/html").querySelector("[data-clean=true]") ? "saved" : "shown";
}

/** Each post that is turned down gets a record of its own, and waits for the user. Returns whether all went. */
async function sendRecord(record) {
  while (record.posts.length > 0) {
    const [post, ...posts] = record.posts;
    const outcome = await send(post);
    if (outcome === "later") return false;
    if (outcome === "saved") sessionStorage.setItem("sent", record.title);
    else if (!post.isReplaced) await store({ ...record, id: newId(), posts: [post], outcome });
    record = { ...record, posts };
    await (posts.length > 0 ? store(record) : drop(record.id));
  }
  return true;
}

/** As a plain form, so that the server shows the page with what was typed and why it was not saved. */
function open({ id, posts: [post] }) {
  const form = Object.assign(document.createElement("form"), { method: "post", action: post.url, hidden: true });
  const texts = [...bodyOf(post), ["stored_as", id]].filter(([, value]) => typeof value === "string");
  for (const [name, value] of texts) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.append(form);
  form.submit();
}

function card(state, { title, at, posts = [] }) {
  const element = place.querySelector(`template[data-state=${state}]`).content.firstElementChild.cloneNode(true);
  element.querySelector("[data-title]").textContent = title;
  const when = element.querySelector("[data-when]");
  if (when) when.textContent = new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  for (const words of posts.filter((post) => !post.isReplaced).flatMap((post) => post.words)) {
    element.querySelector("ul").append(Object.assign(document.createElement("li"), { textContent: words }));
  }
  return element;
}

const stateOf = (record) =>
  record.outcome ?? (record.isPlay && !record.isWanted && hasWaitedLong(record.at) ? "old" : "waiting");

function show(records) {
  const cards = records.map((record) => {
    const element = card(stateOf(record), record);
    element.addEventListener("click", async ({ target: { value } }) => {
      if (value === "open") return open(record);
      if (value === "discard") await drop(record.id);
      else if (value === "send") await store({ ...record, isWanted: true });
      else return;
      sendUnsent();
    });
    return element;
  });
  const title = sessionStorage.getItem("sent");
  sessionStorage.removeItem("sent");
  place.querySelector("div").replaceChildren(...(title ? [card("saved", { title })] : []), ...cards);
  place.hidden = !title && cards.length === 0;
}

export async function sendUnsent() {
  if (isSending) return;
  isSending = true;
  clearTimeout(timer);
  const main = document.getElementById("main");
  let records = await abandoned();
  const due = records.filter((record) => stateOf(record) === "waiting");
  main.inert = !isInUse && due.some(isOfThisPage); // what it shows is about to change
  for (const record of due) {
    if (await sendRecord(record)) continue;
    timer = setTimeout(sendUnsent, RETRY_PAUSE_MS);
    break;
  }
  if (due.length > 0) records = await abandoned();
  isSending = main.inert = false;
  // The builder must not go on showing the old values. What was typed in it meanwhile is stored too.
  const mayReload = isInUse ? due.some((record) => !record.isPlay && isOfThisPage(record)) : !wasPosted;
  if (due.length > 0 && mayReload && sessionStorage.getItem("sent")) return location.reload();
  show(records);
}

for (const event of ["input", "submit"]) document.addEventListener(event, () => (isInUse = true));
