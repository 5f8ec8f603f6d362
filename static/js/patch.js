// The one way in which a page updates: htmx's swap style "patch". The target is brought in line with the reply's
// element of the same id, changing only what differs, so that focus, the caret and open popovers all survive.
// In a list with data-keeps-rows, a row that has gone stays as an inert one, so that no other slides into its place.

const INTERACTIVE = "input, textarea, select, button, summary";

const kindOf = (node) => `${node.nodeName}.${node.classList?.[0] ?? ""}`;
const isLandmark = (node) => node.getAttribute?.("id") || node.matches?.(`${INTERACTIVE}, :has(${INTERACTIVE})`);

/** The live node, at or after `cursor`, that `fresh` is a new rendering of. */
function counterpart(cursor, fresh) {
  const id = fresh.getAttribute?.("id") ?? null;
  if (fresh.nodeType !== Node.ELEMENT_NODE) return cursor?.nodeType === fresh.nodeType ? cursor : null;
  for (let node = cursor; node; node = node.nextSibling) {
    if (node.nodeType !== Node.ELEMENT_NODE) continue;
    if (node.getAttribute("id") === id && (id ? node.nodeName === fresh.nodeName : kindOf(node) === kindOf(fresh))) return node;
    if (!id && isLandmark(node)) break;
  }
  return null;
}

function patchAttributes(live, fresh) {
  if (fresh.hasAttribute("data-unfinished") && !live.hasAttribute("data-unfinished")) live.open = true;
  // Whether a <details> is open is the reader's choice, unless it hides a refusal.
  const keeps = (name) => name === "open" && !fresh.querySelector("[role=alert]");
  for (const name of live.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") live.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (live.getAttribute(name) !== value && !keeps(name)) live.setAttribute(name, value);
  }
}

function patch(live, fresh) {
  if (live.isEqualNode(fresh)) return;
  if (live.nodeType !== Node.ELEMENT_NODE) {
    live.nodeValue = fresh.nodeValue;
    return;
  }
  patchAttributes(live, fresh);
  const freshIds = new Set([...fresh.children].map((child) => child.getAttribute("id")));
  for (const child of [...live.children]) {
    if (!child.hasAttribute("id") || freshIds.has(child.getAttribute("id"))) continue;
    if (live.hasAttribute("data-keeps-rows")) child.inert = true;
    else child.remove();
  }
  let cursor = live.firstChild;
  const removeUpTo = (node) => {
    while (cursor !== node) {
      const next = cursor.nextSibling;
      if (!(cursor.inert && live.hasAttribute("data-keeps-rows"))) cursor.remove();
      cursor = next;
    }
  };
  for (const node of [...fresh.childNodes]) {
    const match = counterpart(cursor, node);
    if (match) {
      removeUpTo(match);
      patch(match, node);
      cursor = match.nextSibling;
    } else {
      live.insertBefore(node, cursor);
    }
  }
  removeUpTo(null);
}

/** Runs `change`. If that removes the focused element, focus moves to the nearest place left, or to `fallback`. */
function keepingFocus(change, fallback) {
  const ancestors = [];
  for (let node = document.activeElement; node; node = node.parentElement) ancestors.push(node);
  const fieldId = ancestors[0]?.closest("[data-field]")?.dataset.field;
  change();
  const isUsable = (node) => node?.isConnected && !node.closest("[inert]");
  if (isUsable(ancestors[0])) return;
  const container = ancestors.find((node) => isUsable(node) && node.matches("[tabindex], details"));
  const field = fieldId && document.getElementById(fieldId);
  const nearest = field?.matches("input, textarea") ? field : container?.querySelector(":scope > summary");
  (nearest ?? container ?? fallback).focus({ preventScroll: true });
}

const wrappers = new WeakMap();

/** `wrapper(fresh, apply)` runs in place of each patch of `target`. `apply` takes a fallback for the focus. */
export const aroundPatch = (target, wrapper) => wrappers.set(target, wrapper);

htmx.defineExtension("patch", {
  handleSwap(style, target, fragment) {
    if (style !== "patch") return false;
    const fresh = fragment.querySelector(`#${target.id}`);
    const apply = (fallback = target) => keepingFocus(() => patch(target, fresh), fallback);
    try {
      if (fresh) (wrappers.get(target) ?? (() => apply()))(fresh, apply);
    } catch (error) {
      reportError(error); // htmx would only log it, and then put the whole reply inside the target
    }
    return true;
  },
});
