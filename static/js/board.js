// The crew board polls by itself, with htmx. This says when that fails.

import "./patch.js";

document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  document.querySelector("[data-state=unreachable]").hidden = !(xhr.status === 0 || xhr.status > 500);
  document.querySelector("[data-state=behind]").hidden = xhr.status !== 500;
});
