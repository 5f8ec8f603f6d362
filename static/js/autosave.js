// Posts the builder's form as it changes: one request at a time, in order, and again if it fails.
// All that is not yet saved is also in the browser's storage, for unsent.js to send if this page goes.

import { aroundPatch } from "./patch.js";
import { csrfToken, newId, sign } from "./sender.js";
import { outbox } from "./storage.js";
import { unsentPosts } from "./unsent-edits.js";
import { changedSince, labelOf, postedText, putInFormData, readValues, writeValues } from "./values.js";

const TYPING_PAUSE_MS = 400;
const RETRY_PAUSE_MS = 5000;
const STATE_WORDS = { saving: "Saving…", saved: "Saved", refused: "Not saved", failed: "Not saved" };

export function autosave(form) {
  const indicator = document.getElementById("save-state");
  const failure = document.getElementById("save-failure");
  const step = document.getElementById("step");
  const seenInput = form.querySelector("[name=seen]");
  const fileInput = () => form.querySelector("[type=file]");

  const buttons = []; // pressed and not yet sent, each with the form's values at that moment
  const stored = outbox();
  const stranded = []; // typed into controls that a reply then took off the page
  let acknowledged = readValues(form);
  let request = null; // kept until it is answered, so that a retry is the very same request
  let rejected = null; // the server faulted on it, so only the Retry button sends it again
  let inFlight = false;
  let timer;
  let whenSaved = null;
  let leaving = false;

  const hasUnsent = () =>
    buttons.length + stranded.length > 0 ||
    fileInput()?.files.length > 0 ||
    changedSince(acknowledged, readValues(form)).size > 0;
  const isTypedSinceSent = () => changedSince(request.values, readValues(form)).size > 0;
  const isClean = () => form.dataset.clean === "true";

  function show(state, reason) {
    indicator.dataset.state = state;
    if (indicator.firstElementChild.textContent !== STATE_WORDS[state]) {
      indicator.firstElementChild.textContent = STATE_WORDS[state];
    }
    if (!reason && failure.contains(document.activeElement)) step.focus({ preventScroll: true });
    failure.hidden = !reason;
    for (const text of failure.querySelectorAll("[data-reason]")) text.hidden = text.dataset.reason !== reason;
  }

  function showSaving() {
    if (failure.hidden) show("saving");
  }

  function remember() {
    const sent = request ?? rejected;
    const isAllSaved = leaving ? !isTypedSinceSent() : !sent && !hasUnsent() && isClean();
    stored.hold(isAllSaved ? [] : unsentPosts(form, { sent, acknowledged, buttons, stranded }));
  }

  function nextRequest() {
    const next = { data: new FormData(form), values: readValues(form), file: fileInput()?.files[0] };
    if (buttons.length > 0) addPress(next, buttons.shift());
    const seen = JSON.parse(seenInput.value);
    for (const { name, value, before } of stranded.splice(0)) {
      putInFormData(next.data, name, value);
      seen[name] = before;
    }
    next.data.set("seen", JSON.stringify(seen));
    // The server takes a control that is left out to be as it was seen.
    for (const name in seen) if (postedText(next.data, name) === seen[name]) next.data.delete(name);
    return next;
  }

  function addPress(next, button) {
    next.data.set("action", button.action);
    next.data.set("press", button.id);
    next.button = button;
    // The server applies edits before the button, so those made after the press wait for the next
    // request. A button that leaves the page has no next request, and takes them along.
    for (const name of button.action.startsWith("go:") ? [] : button.editedSince) {
      next.values.set(name, button.values.get(name));
      putInFormData(next.data, name, button.values.get(name));
    }
  }

  function send() {
    clearTimeout(timer);
    if (inFlight || leaving) return;
    if (!request && !hasUnsent()) {
      remember();
      if (!rejected) show(isClean() ? "saved" : "refused");
      const next = whenSaved;
      whenSaved = null;
      next?.();
      return;
    }
    request ??= nextRequest();
    rejected = null;
    inFlight = true;
    remember();
    showSaving();
    htmx.trigger(form, "autosave");
  }

  function receive(fresh, apply) {
    const typedMeanwhile = changedSince(request.values, readValues(form));
    const seenWhenSent = JSON.parse(request.data.get("seen"));
    acknowledged = readValues(fresh);
    apply(step);
    writeValues(form, new Map([...acknowledged, ...typedMeanwhile]));
    if (request.file && fileInput().files[0] === request.file) fileInput().value = "";

    // A field that we kept from showing someone else's change must not count as having seen it.
    const seen = JSON.parse(seenInput.value);
    for (const name of JSON.parse(form.dataset.stale)) {
      if (typedMeanwhile.has(name)) seen[name] = seenWhenSent[name];
    }
    seenInput.value = JSON.stringify(seen);
    for (const [name, value] of typedMeanwhile) {
      if (!(name in seenWhenSent) || form.elements.namedItem(name)) continue;
      stranded.push({ name, value, before: postedText(request.data, name) ?? seenWhenSent[name] });
    }
    if (request.data.has("action")) form.dispatchEvent(new Event("answered"));
  }

  function fail(status) {
    whenSaved = null;
    if (status === 403 && csrfToken()) return show("failed", "forbidden");
    if (status === 401 || status === 403) return show("failed", "signed-out");
    if (request.file && (status === 413 || status === 500)) return sendWithoutFile();
    if (status === 0 || status > 500) {
      timer = setTimeout(send, RETRY_PAUSE_MS);
      return show("failed", "offline");
    }
    rejected = request;
    request = null; // it may well fail again, and must not hold up later changes
    return show("failed", status === 404 ? "gone" : "fault");
  }

  /** A picture that the server, or a proxy, will not take must hold up nothing else. */
  function sendWithoutFile() {
    request.data.delete(fileInput().name);
    request.data.set("file-failed", "1");
    request.file = fileInput().value = "";
    send();
  }

  aroundPatch(form, receive);

  form.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.parameters = sign(request.data);
  });

  form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    // htmx is not ready for another request until this event's handlers have returned.
    queueMicrotask(() => {
      inFlight = false;
      if (xhr.status !== 200) return fail(xhr.status);
      if (leaving) return remember();
      request = null;
      show("saving");
      return send();
    });
  });

  form.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
    leaving = Boolean(xhr.getResponseHeader("HX-Redirect"));
  });

  form.addEventListener("input", ({ target }) => {
    rejected = null;
    if (target.type !== "file") for (const button of buttons) button.editedSince.add(target.name);
    showSaving();
    remember();
    clearTimeout(timer);
    timer = setTimeout(send, target.matches("[type=radio], [type=checkbox], [type=file]") ? 0 : TYPING_PAUSE_MS);
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const action = event.submitter?.name && event.submitter.value;
    // With no connection, a second tap is meant.
    const isRepeat = failure.hidden && [request?.button, ...buttons].some((each) => each?.action === action);
    if (action && !isRepeat) {
      const label = labelOf(event.submitter);
      buttons.push({ id: newId(), action, label, values: readValues(form), editedSince: new Set() });
      remember();
    }
    send();
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target])");
    if (!link || event.ctrlKey || event.metaKey || !failure.hidden || !(request || hasUnsent())) return;
    event.preventDefault();
    whenSaved = () => link.isConnected ? link.click() : location.assign(link.href);
    send();
  });

  failure.querySelector("button").addEventListener("click", () => {
    request ??= rejected;
    send();
  });
  document.addEventListener("visibilitychange", send);
  window.addEventListener("online", send);
  window.addEventListener("focus", send);
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  window.addEventListener("beforeunload", (event) => {
    const unsaved = request || hasUnsent() || form.querySelector("[aria-invalid=true], .conflict, #confirmation");
    if (leaving ? isTypedSinceSent() : unsaved) event.preventDefault();
  });
  remember(); // a page that answers a plain post may hold text that was turned down
}
