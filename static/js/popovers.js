// Popovers for Safari before 17. An open one has the `open` attribute, which a patch leaves alone.

function close(kept = () => false) {
  for (const each of document.querySelectorAll("[popover][open]")) if (!kept(each)) each.removeAttribute("open");
}

if (!("popover" in HTMLElement.prototype)) {
  document.body.classList.add("no-popovers");
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[popovertarget]");
    const popover = button && document.getElementById(button.getAttribute("popovertarget"));
    close((each) => each === popover || (each.contains(event.target) && !event.target.closest("a")));
    if (!popover) return;
    event.preventDefault();
    popover.toggleAttribute("open", button.getAttribute("popovertargetaction") === "hide" ? false : undefined);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
}
