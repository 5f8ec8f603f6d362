// Pages used at the table. Each works as plain forms, and this keeps it up to date without a reload.
// Include characters/play/_head.html in the head, and characters/play/_action_state.html once in the body.
//
// <form data-action method="post">  holds a CSRF token and a hidden `operation` (characters/play/partials.html#action), and no
//     hx-post. Each submit is an action: the values of that moment and the button's, under a new operation id.
//     htmx sends the actions one at a time, in order, and a failed one is resent with the same id.
//     Until it is answered it is also in the browser's storage, for unsent.js to send if this page goes.
//     The view redirects when it has saved, or renders the page with a role=alert error. A redirect to another
//     path is followed. data-action="reset" also clears the form once saved, unless it has been typed in since.
//     With data-fields="id", that other form is the one cleared.
//     With data-once on the form or on a button, a repeat is ignored until the first is answered.
//     A reply with a #confirmation saved nothing, and that form repeats the action with its confirmation.
//     An error that is out of view is repeated in a banner, and so is a result in characters/play/_undo.html.
//     A characters/play/_result.html in the button's row or form is scrolled into view.
// <div id="…" data-live>  is patched from every reply. In a reply that saved nothing, it has data-refused.
//     What is typed, ticked, open or focused stays. Give forms and rows ids, so that they keep their identity.
// <div data-poll="version">  makes the page fetch its own address every second, with ?seen=version.
//     The view answers 204 while that is still the version. Put it on the data-live element.
// <div data-standing="…">  reloads the page at its top when this changes, for the banner there that says why.
// <form data-preview>  puts its values in the address as they change, and the page is refreshed from there.
//     So does a <fieldset data-preview> in a form of actions, for its own fields and buttons.
// <a data-refresh="id">  goes to another query of this page in the same way, and then focuses that element.

import { aroundPatch } from "./patch.js";
import { newId, sign } from "./sender.js";
import { outbox } from "./storage.js";
import { hasWaitedLong, sendUnsent } from "./unsent.js";
import { labelOf } from "./values.js";

const POLL_MS = 900; // so that a change reaches every device within a second and a half
const RETRY_MS = 3000;
const TYPING_PAUSE_MS = 200;
const TYPED = "input:not([type=hidden]), textarea, select";

const state = document.getElementById("action-state");
const live = document.querySelector("[data-live]");
const actions = [];
const stored = outbox();
let sending = false;
let reads = 0; // counts the GETs, since anything newer makes the reply to one stale
let isStale = false; // the address has changed since the page was rendered
let refreshes = 0;
let focusId = null;
let refusal = null; // stays on show until the reader moves on, whatever is saved or polled meanwhile
let undoable = null; // the number of the entry that the last action made
let shown = "";
let timer;

const typedIn = (root) => [...root.querySelectorAll(TYPED)].map((input) => [input, input.value, input.checked]);
const isUntouched = ([input, value, checked]) => input.value === value && input.checked === checked;

const isOutOfReach = (status) => status === 0 || status > 500;
const undoButton = () => document.querySelector("#undo button");
const topEdge = () => document.querySelector(".masthead").getBoundingClientRect().bottom;

function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return element.getClientRects().length > 0 && top >= topEdge() - 1 && bottom <= innerHeight + 1;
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
  show(actions.length ? shown : shown.replace("saved", ""));
}

/** Each source has one request under way. Returns the XMLHttpRequest, whose status is 0 if nothing came back. */
async function ask(verb, address, source, values) {
  let xhr;
  source.addEventListener("htmx:beforeRequest", ({ detail }) => (xhr = detail.xhr), { once: true });
  const [url] = String(address).split("#"); // htmx would scroll there
  // htmx rejects with no reason when it is the connection that failed.
  await htmx.ajax(verb, url, { source, target: live, swap: "patch", values }).catch((error) => error && reportError(error));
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
  timer = setTimeout(() => (actions.length ? send() : read()), pause);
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
  if (isOutOfReach(status)) return show("unreachable");
  if (status !== 200 && status !== 204) return show(status === 401 ? "signed-out" : "behind");
  show("");
  if (status === 204) return;
  document.getElementById(focusId)?.focus();
  [isStale, focusId] = [false, null];
}

function remember() {
  const posts = actions.map(({ url, body, words }) => ({ url, fields: [...body], words: [words] }));
  return stored.hold(posts, { isPlay: true, at: actions[0]?.at });
}

/** The game has moved on, so the player decides whether these still count. */
function askFirst() {
  actions.length = 0;
  stored.release();
  show("");
  sendUnsent();
  later(0);
}

async function send() {
  if (sending) return;
  const [action] = actions;
  if (hasWaitedLong(action.at)) return askFirst();
  stopReading();
  sign(action.body);
  if (!action.failed) show("saving");
  const undoBefore = undoButton()?.value;
  sending = true;
  const { status, responseURL, responseText } = await ask("POST", action.url, state, action.body);
  sending = false;
  if (status === 401 || isOutOfReach(status)) {
    action.failed = true;
    show(status === 401 ? "signed-out" : "offline");
    return later(RETRY_MS);
  }
  actions.shift();
  remember();
  const question = status === 200 && document.getElementById("confirmation");
  if (status !== 200) refusal = reasonIn(responseText) ?? `The server answered ${status}.`;
  else if (new URL(responseURL).pathname !== location.pathname) return location.assign(responseURL);
  else if (question) question.focus();
  else receive(action, responseURL, undoBefore);
  show(question ? "" : "saved");
  later(actions.length || isStale ? 0 : POLL_MS);
}

const reasonIn = (page) => new DOMParser().parseFromString(page, "text/html").querySelector("main h1 + p")?.textContent;

function receive(action, address, undoBefore) {
  const isSaved = !("refused" in live.dataset);
  const error = !isSaved && live.querySelector("[role=alert]");
  isStale = refreshes !== action.refreshes;
  if (isSaved && !isStale) history.replaceState(null, "", address);
  if (!error && action.form.dataset.action === "reset" && action.typed.every(isUntouched)) action.fields.reset();
  const result = !error && action.submitter?.closest("li, form")?.querySelector(".result");
  if (result && !isInView(result)) result.scrollIntoView({ block: "nearest" });
  const undo = undoButton()?.value;
  if (error) refusal = error.textContent;
  else if (undo && undo !== undoBefore && !action.form.matches("#undo")) undoable = undo;
}

function refresh(url, pause) {
  history.replaceState(null, "", url);
  stopReading();
  isStale = true;
  refreshes += 1;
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
  refresh(url, pause);
}

/** An error is about what was typed before. */
function forgetErrors(input) {
  input.removeAttribute("aria-invalid");
  for (const error of (input.closest(".field") ?? input.form).querySelectorAll("[role=alert]")) error.remove();
}

/** Such as “Lethal damage · Amount: 12”. */
function inWords(fields, submitter) {
  const filled = [...fields.querySelectorAll(TYPED)].filter((each) => each.type === "text" && each.value);
  return [submitter && labelOf(submitter), ...filled.map((each) => `${labelOf(each)}: ${each.value}`)].filter(Boolean).join(" · ");
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-action], [data-preview]")) return;
  event.preventDefault();
  const previewed = form.matches("[data-action]") ? submitter?.closest("fieldset[data-preview]") : form;
  if (previewed) return preview(previewed, 0);
  const repeats = (action) => action.form === form && action.submitter === submitter && action.typed.every(isUntouched);
  // With no connection, a second tap is meant, unless the form still shows what the first one sent.
  const waits = form.dataset.action === "reset" || !actions[0]?.failed;
  if (waits && (submitter ?? form).closest("[data-once]") && actions.some(repeats)) return;
  const fields = document.getElementById(form.dataset.fields) ?? form;
  const body = new FormData(form, submitter);
  body.set("operation", newId());
  const url = new URL(submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", location).href;
  const words = inWords(fields, submitter);
  actions.push({ form, submitter, fields, url, body, words, refreshes, at: Date.now(), typed: typedIn(fields) });
  remember();
  refusal = undoable = focusId = null;
  send();
});

document.addEventListener("input", ({ target }) => {
  focusId = null;
  moveOn();
  const previewed = target.closest("[data-preview]");
  if (previewed) preview(previewed, TYPING_PAUSE_MS);
  else if (target.form?.matches("[data-action]")) forgetErrors(target);
});

document.addEventListener("click", (event) => {
  if (event.target.closest("#action-state button")) {
    if (event.target.matches("[data-undo]")) return undoButton().click();
    return actions[0]?.failed ? send() : moveOn();
  }
  const link = event.target.closest("a[data-refresh]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  moveOn();
  focusId = link.dataset.refresh;
  refresh(link.href.split("#")[0], 0);
});

document.addEventListener("visibilitychange", () => later(0));
window.addEventListener("scroll", () => (refusal || undoable) && show(), { passive: true });
htmx.config.timeout = 15000;
window.addEventListener("online", () => later(0));
window.addEventListener("beforeunload", (event) => actions.length && event.preventDefault());
remember();
later(POLL_MS);
