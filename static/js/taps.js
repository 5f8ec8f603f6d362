// Pages used at the table. Each works as plain forms, and this keeps it up to date without a reload.
// Include play/_head.html in the head, and play/_tap_state.html once in the body.
//
// <form data-tap method="post">  holds a CSRF token and a hidden `operation` (play/_tap.html), and no
//     hx-post. Each submit is a tap: the values of that moment and the button's, under a new operation id.
//     Taps go one at a time, in order, with an HX-Request header, and a failed one is resent with the same id.
//     The view redirects when it has saved, or draws the page with a role=alert error. A redirect to another
//     path is followed. data-tap="reset" also clears the form once saved, unless it has been typed in since.
//     With data-fields="id", that other form is the one cleared.
//     With data-once on the form or on a button, a double tap counts as one.
//     A reply with a #confirmation saved nothing, and that form repeats the tap with its confirmation.
//     An error that is out of view is repeated in a banner, and so is a result in play/_undo.html.
//     A play/_result.html in the button's row or form is scrolled into view.
// <div id="…" data-live>  is patched to match the element with that id in any reply, whole page or fragment.
//     What is typed, ticked, open or focused stays. Give forms and rows ids, so that they keep their identity.
// <div data-poll="version">  makes the page fetch its own address every few seconds, with ?seen=version.
//     The view answers 204 while that is still the version. Put it on or inside a data-live element.
// <div data-standing="…">  reloads the page at its top when this changes, for the banner there that says why.
// <form data-preview>  puts its values in the address as they change, and the page is redrawn from there.
//     So does a <fieldset data-preview> in a form of taps, for its own fields and buttons.
// <a data-redraw="id">  goes to another query of this page in the same way, and then focuses that element.

import { csrfToken } from "./csrf.js";
import { keepingFocus, patch } from "./patch.js";

const POLL_MS = 3000;
const TYPING_PAUSE_MS = 200;
const PATIENCE_MS = 15000;
const TYPED = "input:not([type=hidden]), textarea, select";

const state = document.getElementById("tap-state");
const taps = [];
let sending = false;
let reading = null; // aborts the GET under way, whose reply anything newer makes stale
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

const standingOf = (page) => page.querySelector("[data-standing]")?.dataset.standing;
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

async function ask(url, options, signal) {
  const signals = [AbortSignal.timeout(PATIENCE_MS), signal].filter(Boolean);
  try {
    const reply = await fetch(url, { ...options, headers: { "HX-Request": "true" }, signal: AbortSignal.any(signals) });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    return { status: reply.status, page, movedTo: reply.redirected && new URL(reply.url) };
  } catch {
    return { status: 0 };
  }
}

function draw(page) {
  const typed = typedIn(document);
  keepingFocus(() => {
    for (const fresh of page.querySelectorAll("[data-live]")) {
      const live = document.getElementById(fresh.id);
      if (live) patch(live, fresh);
    }
  }, document.querySelector("[data-live]"));
  for (const [input, value, checked] of typed.filter((each) => !isUntouched(each))) {
    if (input.matches("[type=checkbox], [type=radio]")) input.checked = checked;
    else if (!input.options || [...input.options].some((option) => option.value === value)) input.value = value;
  }
  document.dispatchEvent(new Event("htmx:afterSwap"));
}

function later(pause) {
  clearTimeout(timer);
  timer = setTimeout(() => (taps.length ? send() : read()), pause);
}

async function read() {
  const version = document.querySelector("[data-poll]")?.dataset.poll;
  if (!isStale && (version === undefined || document.hidden)) return;
  const url = new URL(location);
  if (!isStale) url.searchParams.set("seen", version);
  reading?.abort();
  const { signal } = (reading = new AbortController());
  const { status, page } = await ask(url, {}, signal);
  if (signal.aborted) return;
  if (status === 403 || status === 404) return location.reload(); // it is no longer this reader's to see
  if (status === 200 && standingOf(page) !== standingOf(document)) {
    scrollTo(0, 0);
    return location.reload();
  }
  later(POLL_MS);
  if (status !== 200 && status !== 204) return show(status === 401 ? "signed-out" : "behind");
  if (status === 200) draw(page);
  show("");
  if (status === 204) return;
  document.getElementById(focusId)?.focus();
  [isStale, focusId] = [false, null];
}

async function send() {
  if (sending) return;
  const [tap] = taps;
  reading?.abort();
  if (csrfToken()) tap.body.set("csrfmiddlewaretoken", csrfToken());
  if (!tap.failed) show("saving");
  sending = true;
  const { status, page, movedTo } = await ask(tap.url, { method: "POST", body: tap.body });
  sending = false;
  if (status === 0 || status === 401 || status > 500) {
    tap.failed = true;
    show(status === 401 ? "signed-out" : "offline");
    return later(POLL_MS);
  }
  taps.shift();
  if (movedTo && movedTo.pathname !== location.pathname) return location.assign(movedTo);
  const asks = page.querySelector("#confirmation");
  if (asks) showQuestion(page);
  else if (status === 200) receive(tap, page, movedTo);
  else refusal = page.querySelector("main p")?.textContent ?? `The server answered ${status}.`;
  show(asks ? "" : "saved");
  later(taps.length || isStale ? 0 : POLL_MS);
}

function showQuestion(page) {
  draw(page);
  document.getElementById("confirmation").focus();
}

function receive(tap, page, movedTo) {
  const error = !movedTo && page.querySelector("[role=alert]");
  const resets = !error && tap.form.dataset.tap === "reset" && tap.typed.every(isUntouched);
  isStale = redraws !== tap.redraws;
  if (movedTo && !isStale) history.replaceState(null, "", movedTo);
  const before = undoButton()?.value;
  draw(page);
  if (resets) tap.fields.reset();
  const result = !error && tap.submitter?.closest("li, form")?.querySelector(".result");
  if (result && !isInView(result)) result.scrollIntoView({ block: "nearest" });
  const after = undoButton()?.value;
  if (error) refusal = error.textContent;
  else if (after && after !== before && !tap.form.matches("#undo")) undoable = after;
}

function redraw(url, pause) {
  history.replaceState(null, "", url);
  reading?.abort();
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
  const body = new URLSearchParams(new FormData(form, submitter));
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
window.addEventListener("online", () => later(0));
window.addEventListener("beforeunload", (event) => taps.length && event.preventDefault());
later(POLL_MS);
