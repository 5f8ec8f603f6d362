// A double tap presses a button once, and does not press another that has slid under the finger.

const DOUBLE_TAP_MS = 400;
const SETTLING_MS = 1000; // after the page has changed, for the eye to catch up
const FINGER_PX = 24;

let last = null;
let hasMovedOn = false; // whoever has typed or scrolled since is not repeating a tap
let changed = { at: -Infinity };

/** A patch keeps an element and may give it another meaning, such as the next entry's Undo. */
const meaningOf = (button) => `${button.name}=${button.value}`;

function isSlip(button, { detail, timeStamp, clientX, clientY }) {
  if (hasMovedOn) return false;
  if (!last) return detail > 1; // its first half was on the page before
  if (Math.hypot(clientX - last.clientX, clientY - last.clientY) > FINGER_PX) return false;
  if (button === last.button && meaningOf(button) === last.meaning) {
    return detail > 1 || timeStamp - last.timeStamp < DOUBLE_TAP_MS;
  }
  return changed.at > last.timeStamp && timeStamp - changed.at < SETTLING_MS && changed.scrollY === scrollY;
}

function guard(event) {
  const button = event.target.closest("button");
  const posts = button?.type === "submit" && button.form?.getAttribute("method") === "post";
  if (!posts || button.closest(".stepper") || event.detail === 0) return; // a key, or a script
  if (isSlip(button, event)) return event.preventDefault();
  const { timeStamp, clientX, clientY } = event;
  last = { button, meaning: meaningOf(button), timeStamp, clientX, clientY };
  hasMovedOn = false;
}

document.addEventListener("click", guard, { capture: true });
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.requestConfig?.verb === "post") changed = { at: performance.now(), scrollY };
});
for (const event of ["input", "wheel", "pointercancel"]) {
  document.addEventListener(event, () => (hasMovedOn = true), { passive: true });
}
