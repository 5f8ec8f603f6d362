// Pages used at the table. Each works as plain forms, and this keeps it up to date without a reload.
// Include characters/play/_head.html in the head, and characters/play/_tap_state.html once in the body.
//
// <form data-tap method="post">  holds a CSRF token and a hidden `operation` (characters/play/_tap.html), and no
//     hx-post. Each submit is a tap: the values of that moment and the button's, under a new operation id.
//     htmx sends the taps one at a time, in order, and a failed one is resent with the same id.
//     The view redirects when it has saved, or draws the page with a role=alert error. A redirect to another
//     path is followed. data-tap="reset" also clears the form once saved, unless it has been typed in since.
//     With data-fields="id", that other form is the one cleared.
//     With data-once on the form or on a button, a double tap counts as one.
//     A reply with a #confirmation saved nothing, and that form repeats the tap with its confirmation.
//     An error that is out of view is repeated in a banner, and so is a result in characters/play/_undo.html.
//     A characters/play/_result.html in the button's row or form is scrolled into view.
// <div id="…" data-live>  is patched from every reply. In a reply that saved nothing, it has data-refused.
//     What is typed, ticked, open or focused stays. Give forms and rows ids, so that they keep their identity.
// <div data-poll="version">  makes the page fetch its own address every few seconds, with ?seen=version.
//     The view answers 204 while that is still the version. Put it on the data-live element.
// <div data-standing="…">  reloads the page at its top when this changes, for the banner there that says why.
// <form data-preview>  puts its values in the address as they change, and the page is redrawn from there.
//     So does a <fieldset data-preview> in a form of taps, for its own fields and buttons.
// <a data-redraw="id">  goes to another query of this page in the same way, and then focuses that element.

import { csrfToken } from "./csrf.js";
import { aroundPatch } from "./patch.js";

const POLL_MS = 3000;
const TYPING_PAUSE_MS = 200;
const TYPED = "input:not([type=hidden]), textarea, select";

const state = document.getElementById("tap-state");
const live = document.querySelector("[data-live]");
const taps = [];
let sending = false;
let reads = 0; // counts the GETs, since anything newer makes the reply to one stale
let isStale = false; // the address has changed since the page was drawn
let redraws = 0;
let focusId = null;
let refusal = null; // stays on show until the reader moves on, whatever is saved or polled meanwhile
let undoable = null; // the number of the entry that the last tap made
let shown = "";
let timer;

const newOperation = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
const typedIn = (root) => [...root.querySelectorAll(TYPED)].map((input) => [input, input.value, input.checked]);
const isUntouched = ([input, value, checked]) => input.value === value && input.checked === checked;

const undoButton = () => document.querySelector("#undo button");
const topEdge = () => document.querySelector(".masthead").getBoundingClientRect().bottom;

function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return element.checkVisibility() && top >= topEdge() - 1 && bottom <= innerHeight + 1;
}

function refusedState() {
  const alerts = [...document.querySelectorAll("main [role=alert]")];
  return alerts.some((each) => each.textContent === refusal && isInView(each)) ? "refused" : "refused-unseen";
}

function show(wanted = shown) {
  shown = wanted;
  const isCalm = ["", "saving", "saved"].includes(wanted);
  const undo = undoButton();
  const echoes = isCalm && undo?.value === undoable && undo.getBoundingClientRect().top < topEdge();
  const names = [refusal && isCalm ? refusedState() : wanted, echoes && "echo"];
  for (const part of state.children) part.hidden = !names.includes(part.dataset.state);
  say("[data-reason]", refusal ?? "");
  say("[data-echo]", echoes ? undo.form.querySelector("[role=status]").textContent : "");
}

/** A screen reader would repeat words that were set again. */
function say(selector, words) {
  const place = state.querySelector(selector);
  if (place.textContent !== words) place.textContent = words;
}

function moveOn() {
  refusal = undoable = null;
  show(taps.length ? shown : shown.replace("saved", ""));
}

/** Each source has one request under way. Returns the XMLHttpRequest, whose status is 0 if nothing came back. */
async function ask(verb, address, source, values) {
  let xhr;
  source.addEventListener("htmx:beforeRequest", ({ detail }) => (xhr = detail.xhr), { once: true });
  const [url] = String(address).split("#"); // htmx would scroll there
  await htmx.ajax(verb, url, { source, target: live, swap: "patch", values }).catch(() => {});
  return xhr;
}

function stopReading() {
  reads += 1;
  htmx.trigger(live, "htmx:abort");
}

aroundPatch(live, (_fresh, apply) => {
  const typed = typedIn(document);
  apply();
  for (const [input, value, checked] of typed.filter((each) => !isUntouched(each))) {
    if (input.matches("[type=checkbox], [type=radio]")) input.checked = checked;
    else if (!input.options || [...input.options].some((option) => option.value === value)) input.value = value;
  }
});

function later(pause) {
  clearTimeout(timer);
  timer = setTimeout(() => (taps.length ? send() : read()), pause);
}

async function read() {
  const { poll: version, standing } = live.dataset;
  if (!isStale && document.hidden) return;
  stopReading();
  const number = reads;
  const { status } = await ask("GET", location, live, isStale ? {} : { seen: version });
  if (number !== reads) return;
  if (status === 403 || status === 404) return location.reload(); // it is no longer this reader's to see
  if (live.dataset.standing !== standing) {
    scrollTo(0, 0);
    return location.reload();
  }
  later(POLL_MS);
  if (status !== 200 && status !== 204) return show(status === 401 ? "signed-out" : "behind");
  show("");
  if (status === 204) return;
  document.getElementById(focusId)?.focus();
  [isStale, focusId] = [false, null];
}

async function send() {
  if (sending) return;
  const [tap] = taps;
  stopReading();
  if (csrfToken()) tap.body.set("csrfmiddlewaretoken", csrfToken());
  if (!tap.failed) show("saving");
  const undoBefore = undoButton()?.value;
  sending = true;
  const { status, responseURL, responseText } = await ask("POST", tap.url, state, tap.body);
  sending = false;
  if (status === 0 || status === 401 || status > 500) {
    tap.failed = true;
    show(status === 401 ? "signed-out" : "offline");
    return later(POLL_MS);
  }
  taps.shift();
  const question = status === 200 && document.getElementById("confirmation");
  if (status !== 200) refusal = reasonIn(responseText) ?? `The server answered ${status}.`;
  else if (new URL(responseURL).pathname !== location.pathname) return location.assign(responseURL);
  else if (question) question.focus();
  else receive(tap, responseURL, undoBefore);
  show(question ? "" : "saved");
  later(taps.length || isStale ? 0 : POLL_MS);
}

const reasonIn = (page) => new DOMParser().parseFromString(page, "text/html").querySelector("main p")?.textContent;

function receive(tap, address, undoBefore) {
  const isSaved = !("refused" in live.dataset);
  const error = !isSaved && live.querySelector("[role=alert]");
  isStale = redraws !== tap.redraws;
  if (isSaved && !isStale) history.replaceState(null, "", address);
  if (!error && tap.form.dataset.tap === "reset" && tap.typed.every(isUntouched)) tap.fields.reset();
  const result = !error && tap.submitter?.closest("li, form")?.querySelector(".result");
  if (result && !isInView(result)) result.scrollIntoView({ block: "nearest" });
  const undo = undoButton()?.value;
  if (error) refusal = error.textContent;
  else if (undo && undo !== undoBefore && !tap.form.matches("#undo")) undoable = undo;
}

function redraw(url, pause) {
  history.replaceState(null, "", url);
  stopReading();
  isStale = true;
  redraws += 1;
  later(pause);
}

function preview(fields, pause) {
  const url = new URL(location);
  const names = new Set([...fields.elements].map(({ name }) => name));
  for (const name of names) url.searchParams.delete(name);
  for (const name of ["csrfmiddlewaretoken", "operation", "form"]) names.delete(name);
  for (const [name, value] of new FormData(fields.closest("form"))) {
    if (value && names.has(name)) url.searchParams.append(name, value);
  }
  redraw(url, pause);
}

/** An error is about what was typed before. */
function forgetErrors(input) {
  input.removeAttribute("aria-invalid");
  for (const error of (input.closest(".field") ?? input.form).querySelectorAll("[role=alert]")) error.remove();
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-tap], [data-preview]")) return;
  event.preventDefault();
  const previewed = form.matches("[data-tap]") ? submitter?.closest("fieldset[data-preview]") : form;
  if (previewed) return preview(previewed, 0);
  const repeats = (tap) => tap.form === form && tap.submitter === submitter && tap.typed.every(isUntouched);
  if ((submitter ?? form).closest("[data-once]") && taps.some(repeats)) return;
  const fields = document.getElementById(form.dataset.fields) ?? form;
  const body = new FormData(form, submitter);
  body.set("operation", newOperation());
  const url = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  taps.push({ form, submitter, fields, url, body, redraws, typed: typedIn(fields) });
  refusal = undoable = focusId = null;
  send();
});

document.addEventListener("input", ({ target }) => {
  focusId = null;
  moveOn();
  const previewed = target.closest("[data-preview]");
  if (previewed) preview(previewed, TYPING_PAUSE_MS);
  else if (target.form?.matches("[data-tap]")) forgetErrors(target);
});

document.addEventListener("click", (event) => {
  // The reply to the first click can come before the second.
  if (event.detail > 1 && event.target.closest("button")?.closest("[data-once]")) return event.preventDefault();
  if (event.target.closest("#tap-state button")) {
    if (event.target.matches("[data-undo]")) return undoButton().click();
    return taps[0]?.failed ? send() : moveOn();
  }
  const link = event.target.closest("a[data-redraw]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  moveOn();
  focusId = link.dataset.redraw;
  redraw(link.href.split("#")[0], 0);
});

document.addEventListener("visibilitychange", () => later(0));
window.addEventListener("scroll", () => (refusal || undoable) && show(), { passive: true });
htmx.config.timeout = 15000;
window.addEventListener("online", () => later(0));
window.addEventListener("beforeunload", (event) => taps.length && event.preventDefault());
later(POLL_MS);
