// What every page does: it guards against double taps, and looks after the work that waits in this browser.

import { forgetSheets, keepSheetsUpToDate } from "./offline.js";
import { newId, takeCookie, user } from "./sender.js";
import { drop, forget, recordsOf } from "./storage.js";
import "./taps.js";
import { restoreTyping } from "./typed.js";
import { sendUnsent } from "./unsent.js";

let visit = newId();

// The server takes two posts of one page's form as one. After Back, it is a new visit to that page.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  visit = newId();
  if (user) sendUnsent();
});
document.addEventListener("formdata", ({ target: form, formData }) => {
  if (form.getAttribute("method") !== "post") return;
  formData.set("visit", visit);
  if (user && !formData.has("sender") && !form.matches("[data-anyone]")) formData.set("sender", user);
});

// Back and reload then fetch this address, and do not offer to post its form again.
if ("posted" in document.body.dataset) history.replaceState(null, "", location.href);

async function warnOfUnsentWork(event) {
  const warning = document.getElementById("unsent-warning");
  if (warning.contains(event.submitter)) return;
  event.preventDefault();
  const pages = new Map((await recordsOf(user)).map(({ title, page }) => [title, page]));
  if (pages.size === 0) return event.target.submit();
  const items = [...pages].map(([textContent, href]) => {
    const item = document.createElement("li");
    item.append(Object.assign(document.createElement("a"), { className: "quiet", textContent, href }));
    return item;
  });
  warning.querySelector("ul").replaceChildren(...items);
  warning.hidden = false;
  return warning.focus();
}
document.getElementById("sign-out")?.addEventListener("submit", warnOfUnsentWork);

async function start() {
  const [leaver, saved] = [takeCookie("signed-out"), takeCookie("saved")];
  if (leaver) await Promise.all([forget(leaver), forgetSheets()]);
  if (saved) await drop(saved);
  if (user) await Promise.all([restoreTyping(), sendUnsent(), keepSheetsUpToDate()]);
}
start();

// A download leaves its page as it was, with the password that was typed for it and any earlier error.
document.addEventListener("submit", ({ target: form }) => {
  if (!form.matches("[data-downloads]")) return;
  setTimeout(() => {
    form.reset();
    for (const error of form.querySelectorAll("[role=alert]")) error.remove();
    for (const input of form.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
  });
});
