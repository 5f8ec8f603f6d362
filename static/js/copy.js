// A button that copies the text field before it.
for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = false;
  button.ariaLive = "polite";
  button.addEventListener("click", () => {
    button.parentElement.previousElementSibling.select();
    // navigator.clipboard does not exist on a home network's plain HTTP.
    button.textContent = document.execCommand("copy") ? "Copied" : "Copy the selected text";
  });
}
