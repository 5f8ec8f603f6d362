// Work that the server has not acknowledged, in the browser's storage. IndexedDB writes at once, where
// localStorage may wait for seconds. A record is { id, user, title, page, at }, and one of:
//   posts: [{ url, fields, words, isReplaced }], which unsent.js sends. With isPlay, it asks before sending old ones.
//   form and values, which typed.js puts back.

import { newId, user } from "./sender.js";

const ROLL_CALL_MS = 150;

const tabs = new BroadcastChannel("sfrpg");
// A page that sends its own work takes over the record whose post it answers.
const takenOver = (document.querySelector("#builder, [data-live]") && document.body.dataset.posted) ?? "";
const inHand = new Set([takenOver]); // the records that this page is still sending itself
let opened;
let isSignedOut = false;

const open = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("sfrpg", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("unsent", { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onclose = () => (opened = null); // as iOS does to a tab in the background
      resolve(request.result);
    };
  });

/** Resolves to the result of the request that `work` returns, or to null if the browser refuses. */
async function using(mode, work) {
  try {
    const transaction = (await (opened ??= open())).transaction("unsent", mode);
    const request = work(transaction.objectStore("unsent"));
    transaction.commit();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    opened = null;
    return null;
  }
}

export const drop = (id) => using("readwrite", (records) => records.delete(id));

export async function store(record, inPlaceOf = "") {
  if (isSignedOut) return;
  const title = document.title.replace(" · SFRPG", "");
  const key = await using("readwrite", (records) => {
    records.delete(inPlaceOf);
    return records.put({ user, title, page: location.href, at: Date.now(), ...record });
  });
  document.body.classList.toggle("no-storage", !key);
}

/** Oldest first. */
export async function recordsOf(owner) {
  const all = (await using("readonly", (records) => records.getAll())) ?? [];
  return all.filter((record) => record.user === owner).sort((one, other) => one.at - other.at);
}

/** A page's own record. Each version has a new id, so that another tab can only drop the one that it sent. */
export function outbox() {
  let id = takenOver;
  let held;
  return {
    hold(posts, details = {}) {
      const content = JSON.stringify(posts);
      if (content === held) return; // or it would come back after another tab had dealt with it
      held = content;
      const before = id;
      inHand.delete(before);
      id = posts.length > 0 ? newId() : "";
      if (!id) return before && drop(before);
      inHand.add(id);
      return store({ id, posts, ...details }, before);
    },
    /** Leaves the record for unsent.js. */
    release() {
      inHand.delete(id);
      id = "";
    },
  };
}

/** This user's posts that no running page has in hand. If a sleeping one sends them too, they count once. */
export async function abandoned() {
  const records = (await recordsOf(user)).filter(({ id, posts }) => posts && !inHand.has(id));
  if (records.length === 0) return [];
  const claimed = new Set();
  const note = ({ data }) => data.inHand?.forEach((id) => claimed.add(id));
  tabs.addEventListener("message", note);
  tabs.postMessage({ asks: true });
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
  tabs.removeEventListener("message", note);
  return records.filter(({ id }) => !claimed.has(id));
}

export async function forget(owner) {
  tabs.postMessage({ signedOut: owner });
  await Promise.all((await recordsOf(owner)).map(({ id }) => drop(id)));
}

tabs.addEventListener("message", ({ data }) => {
  if (data.asks) tabs.postMessage({ inHand });
  if (data.signedOut !== user) return;
  isSignedOut = true;
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), { capture: true });
  location.replace("/");
});
