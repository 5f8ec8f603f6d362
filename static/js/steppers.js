// A stepper's buttons and arrow keys change its number in place, as typing would.

function nudge(stepper, amount) {
  const input = stepper.querySelector("input");
  const { least, most } = stepper.dataset;
  const typed = Number(input.value.replace(/,(?=\d{3}\b)/g, ""));
  if (!Number.isInteger(typed)) return;
  const value = least < 0 ? typed : Math.abs(typed); // a loss may be typed with its minus
  input.value = Math.max(least, Math.min(value + amount, most));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".stepper button");
  if (!button) return;
  event.preventDefault();
  const stepper = button.parentElement;
  nudge(stepper, stepper.dataset.stride * (button === stepper.firstElementChild ? -1 : 1));
});

document.addEventListener("keydown", (event) => {
  const amount = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!amount || !event.target.matches(".stepper input")) return;
  event.preventDefault();
  nudge(event.target.closest(".stepper"), amount);
});

// So that typing replaces the number instead of joining it.
document.addEventListener("focusin", ({ target }) => target.matches(".stepper input") && target.select());
