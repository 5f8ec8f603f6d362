// A phone starts with these parts folded. A wide screen has room for them.
if (matchMedia("(min-width: 40rem)").matches) {
  for (const part of document.querySelectorAll("[data-open-when-wide]")) part.open = true;
}
