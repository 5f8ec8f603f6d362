// Reading and writing the values in a form's visible inputs.

const inputsOf = (form) => form.querySelectorAll("input:not([type=hidden], [type=file]), textarea, select");

export function readValues(form) {
  const values = new Map();
  for (const input of inputsOf(form)) {
    if (input.type === "checkbox") values.set(input.name, input.checked);
    else if (input.type !== "radio" || input.checked) values.set(input.name, input.value);
  }
  return values;
}

export function writeValues(form, values) {
  for (const input of inputsOf(form)) {
    const value = values.get(input.name);
    if (input.type === "checkbox") input.checked = value;
    else if (input.type === "radio") input.checked = input.value === value;
    else if (input.value !== value) input.value = value;
  }
}

/** The entries of `values` that are not as in `earlier`. */
export function changedSince(earlier, values) {
  return new Map([...values].filter(([name, value]) => earlier.get(name) !== value));
}

/** Posts `value`, as `readValues` gave it, in place of what the input holds now. */
export function putInFormData(data, name, value) {
  if (value === undefined) data.delete(name);
  else data.set(name, asPosted(value));
}

/** The last counts, as a ticked box follows its hidden input. */
export const postedText = (data, name) => data.getAll(name).at(-1);

export const asPosted = (value) => (typeof value === "boolean" ? (value ? "on" : "") : value);

/** What a screen reader would call an input or a button. */
export function labelOf(control) {
  const text = control.getAttribute("aria-label") ?? (control.labels[0] ?? control).textContent;
  return text.replace(/\s+/g, " ").trim();
}
