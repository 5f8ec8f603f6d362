// The builder's unsaved work as plain posts, which can be sent in order with no page to read the replies into.

import { asPosted, changedSince, labelOf, readValues } from "./values.js";

function inWords(form, [name, value]) {
  const inputs = [...form.querySelectorAll(`[name="${CSS.escape(name)}"]:not([type=hidden])`)];
  const input = inputs.find((each) => each.type === "radio" && each.value === value) ?? inputs[0];
  if (input?.type === "radio") return labelOf(input);
  return `${input ? labelOf(input) : name}: ${typeof value === "boolean" ? (value ? "yes" : "no") : value}`;
}

/**
 * `sent` is the request under way, and `buttons` were pressed after it. Each post gives as `seen` what the one
 * before it leaves stored, so that the server finds only other people's changes in conflict.
 */
export function unsentPosts(form, { sent, acknowledged, buttons, stranded }) {
  const seen = JSON.parse(form.querySelector("[name=seen]").value);
  // What is saved. A control that was turned down shows something else.
  let earlier = new Map(acknowledged);
  for (const [name, value] of earlier) if (name in seen && asPosted(value) !== seen[name]) earlier.set(name, seen[name]);
  const now = readValues(form);
  for (const { name, value, before } of stranded) {
    now.set(name, value);
    seen[name] = before;
  }

  function post(values, button) {
    const changes = changedSince(earlier, values);
    const data = new FormData(form);
    const upload = form.querySelector("[type=file]");
    const file = upload?.files[0];
    for (const name of [...Object.keys(seen), upload?.name]) data.delete(name);
    for (const [name, value] of values) if (changes.has(name) || !(name in seen)) data.set(name, asPosted(value));
    const edited = [...changes.keys()].filter((name) => name in seen);
    data.set("seen", JSON.stringify(Object.fromEntries(edited.map((name) => [name, seen[name]]))));
    const words = [...changes].map((change) => inWords(form, change));
    if (button) {
      data.set("action", button.action);
      data.set("press", button.id);
      words.push(button.label);
    } else if (file?.size) {
      data.set(upload.name, file);
      words.push(`${labelOf(upload)}: ${file.name}`);
    }
    for (const name of edited) seen[name] = asPosted(values.get(name));
    earlier = values;
    return { url: form.getAttribute("action"), fields: [...data], words, edited };
  }

  const isPress = (button) => button && !button.action.startsWith("go:");
  const posts = [];
  if (sent) {
    const first = post(sent.values, isPress(sent.button) ? sent.button : undefined);
    // It may have arrived, and then only the very same request is known for a retry.
    posts.push(isPress(sent.button) || !sent.button ? { ...first, fields: [...sent.data] } : first);
  }
  for (const button of buttons.filter(isPress)) posts.push(post(button.values, button));
  const last = post(now);
  // Typing that was caught halfway needs no word of its own if it is turned down.
  if (sent && !sent.button && posts[0].edited.every((name) => last.edited.includes(name))) posts[0].isReplaced = true;
  return [...posts, last].filter(({ words }) => words.length > 0);
}
