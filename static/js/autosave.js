// Posts the builder's form as it changes: one request at a time, in order, and again if it fails.

import { csrfToken } from "./csrf.js";
import { aroundPatch } from "./patch.js";
import { changedSince, postedText, putInFormData, readValues, writeValues } from "./values.js";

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
      if (!rejected) show(isClean() ? "saved" : "refused");
      const next = whenSaved;
      whenSaved = null;
      next?.();
      return;
    }
    request ??= nextRequest();
    rejected = null;
    inFlight = true;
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
    if (status === 0 || status > 500) {
      timer = setTimeout(send, RETRY_PAUSE_MS);
      return show("failed", "offline");
    }
    rejected = request;
    request = null; // it may well fail again, and must not hold up later changes
    return show("failed", status === 404 ? "gone" : "fault");
  }

  aroundPatch(form, receive);

  form.addEventListener("htmx:configRequest", ({ detail }) => {
    if (csrfToken()) request.data.set("csrfmiddlewaretoken", csrfToken());
    detail.parameters = request.data;
  });

  form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    // htmx is not ready for another request until this event's handlers have returned.
    queueMicrotask(() => {
      inFlight = false;
      if (xhr.status !== 200) return fail(xhr.status);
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
    clearTimeout(timer);
    timer = setTimeout(send, target.matches("[type=radio], [type=checkbox], [type=file]") ? 0 : TYPING_PAUSE_MS);
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter?.name) {
      buttons.push({ action: event.submitter.value, values: readValues(form), editedSince: new Set() });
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
    const typedSinceSent = leaving && request && changedSince(request.values, readValues(form)).size > 0;
    const unsaved = request || hasUnsent() || form.querySelector("[aria-invalid=true], .conflict, #confirmation");
    if (leaving ? typedSinceSent : unsaved) event.preventDefault();
  });
}
