// A <form data-keep> is saved only by its button, so what is typed in it waits in the browser until then.

import { newId, user } from "./sender.js";
import { drop, recordsOf, store } from "./storage.js";

const records = new Map(); // by the form's key
const FIELDS = "input:not([type=hidden], [type=file], [type=password], [type=search]), textarea, select";

const isBox = (input) => input.matches("[type=checkbox], [type=radio]");
const keyOf = (form) => `${location.pathname}${form.getAttribute("id") ? "" : location.search}#${form.dataset.keep}`;
const nameOf = (input) => (input.type === "checkbox" ? `${input.name}=${input.value}` : input.name);
const wasPosted = "posted" in document.body.dataset;
// With this put back, the server notices a change made meanwhile, or a form that has already arrived.
const seenIn = (form) => form.querySelector("[name=seen], [name=form_id]");

function isAsRendered(input) {
  if (input.options) return input.selectedIndex === Math.max([...input.options].findIndex((each) => each.defaultSelected), 0);
  return isBox(input) ? input.checked === input.defaultChecked : input.value === input.defaultValue;
}

function forgetTyping(form) {
  const record = records.get(keyOf(form));
  records.delete(keyOf(form));
  form.querySelector("#restored")?.remove();
  return record && drop(record.id);
}

function remember({ target: input }) {
  const { form } = input;
  if (!form?.matches("[data-keep]") || !input.matches(FIELDS)) return;
  const record = records.get(keyOf(form)) ?? { id: newId(), form: keyOf(form), values: new Map() };
  // A page that answers a post is rendered with what was typed, which is still not saved.
  if (isAsRendered(input) && !wasPosted) record.values.delete(nameOf(input));
  else record.values.set(nameOf(input), input.type === "checkbox" ? input.checked : input.value);
  if (record.values.size === 0) return forgetTyping(form);
  records.set(record.form, Object.assign(record, { seen: seenIn(form)?.value, wasSent: false }));
  return store(record);
}

function putBack(form, { values, seen, wasSent }) {
  for (const input of form.querySelectorAll(FIELDS)) {
    const value = values.get(nameOf(input));
    if (value === undefined) continue;
    if (isBox(input)) input.checked = input.type === "radio" ? input.value === value : value;
    else input.value = value;
    input.closest("details")?.setAttribute("open", "");
  }
  if (seen !== undefined) seenIn(form).value = seen;
  const notice = document.getElementById("restored-notice").content.firstElementChild.cloneNode(true);
  notice.querySelector("button").addEventListener("click", async () => {
    await forgetTyping(form);
    location.reload();
  });
  notice.querySelector(wasSent ? "[data-unsent]" : "[data-unanswered]").remove();
  form.prepend(notice);
}

export async function restoreTyping() {
  const forms = [...document.querySelectorAll("form[data-keep]")];
  for (const record of forms.length > 0 ? await recordsOf(user) : []) {
    const form = forms.find((each) => keyOf(each) === record.form);
    if (!form || records.has(record.form)) continue;
    records.set(record.form, record);
    if (wasPosted) store(Object.assign(record, { wasSent: false }));
    else putBack(form, record);
  }
  // A button such as Tick everyone changes the form on the server.
  for (const target of wasPosted ? document.querySelectorAll("[data-keep] :checked") : []) remember({ target });
}

document.addEventListener("input", remember);
document.addEventListener("formdata", ({ target: form, formData }) => {
  const record = form.matches("[data-keep]") && records.get(keyOf(form));
  if (!record) return;
  formData.set("stored_as", record.id);
  store(Object.assign(record, { wasSent: true }));
});
// From here on, actions.js has it in hand.
document.addEventListener("submit", ({ target }) => target.matches("[data-keep][data-action]") && forgetTyping(target), {
  capture: true,
});
