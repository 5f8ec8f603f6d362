// The builder's conveniences. Every page works without them, and none of them knows a rule.

import { autosave } from "./autosave.js";
import "./steppers.js";

const form = document.getElementById("builder");

/** A browser's arrows choose each radio on the way, and choosing a die takes it from another row. */
function moveAmongDice(radio, direction) {
  const radios = [...radio.closest(".dice").querySelectorAll("input")];
  radios.at((radios.indexOf(radio) + direction) % radios.length).focus();
}

/** Where the browser has no popovers, popovers.js does this. */
function closePopoverAround(link) {
  if ("popover" in link) link.closest(":popover-open")?.hidePopover();
}

form.addEventListener("click", (event) => {
  if (event.target.closest("a")) closePopoverAround(event.target);
});

form.addEventListener("keydown", (event) => {
  if (!event.target.matches("input")) return;
  const direction = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (direction && !event.altKey && event.target.matches(".dice [type=radio]")) {
    event.preventDefault();
    moveAmongDice(event.target, direction);
  }
  const entry = event.target.closest("[data-entry]");
  if (entry && event.key === "Enter") {
    event.preventDefault();
    entry.querySelector("button[name=action]").click();
  }
});

// Refuse an oversized picture before it is uploaded. This listener must come before autosave's.
form.addEventListener("input", ({ target }) => {
  if (target.type !== "file") return;
  const tooLarge = target.files[0]?.size > target.dataset.mostBytes;
  if (tooLarge) {
    target.value = "";
    const note = Object.assign(document.createElement("p"), { className: "note error", role: "alert" });
    note.textContent = `That picture is too large. ${target.dataset.tooLarge}`;
    document.getElementById(`${target.id}.notes`).replaceChildren(note);
  }
});

// When a button is turned down, bring the reason into view.
form.addEventListener("answered", () => form.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" }));

/** A finding's link names its field, which may be folded away or behind a tab. */
function revealField() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const fold = target?.closest("details");
  if (fold) fold.open = true;
  if (target?.matches("[data-tab]")) target.click();
  target?.scrollIntoView();
  if (target?.matches("input, textarea")) target.focus();
}

window.addEventListener("hashchange", revealField);
autosave(form);
revealField();
if (document.body.dataset.posted) form.querySelector("[aria-invalid=true], [role=alert]")?.scrollIntoView({ block: "center" });
