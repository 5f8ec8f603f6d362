// Refuses a selection that the server would, before it is sent, and shows that a form is on its way.
const form = document.querySelector("[data-progress]");
const input = form.querySelector("[type=file]");

function refusal() {
  const files = [...input.files];
  const limits = input.dataset;
  const large = files.find((file) => file.size > Number(limits.maxEach));
  if (large) return `${large.name} is too large. ${limits.tooLarge}`;
  if (files.length > Number(limits.maxFiles)) return limits.tooMany;
  return files.reduce((total, file) => total + file.size, 0) > Number(limits.maxTotal) ? limits.tooMuch : "";
}

function showProgress(busy) {
  form.querySelector("button").disabled = busy;
  form.querySelector("progress").hidden = !busy;
  form.querySelector("[role=status]").textContent = busy ? form.dataset.progress : "";
}

input?.addEventListener("change", () => {
  const note = form.querySelector("[data-refusal]");
  note.textContent = refusal();
  note.hidden = !note.textContent;
  input.setCustomValidity(note.textContent);
  showProgress(false);
});
form.addEventListener("submit", () => showProgress(true));
addEventListener("pageshow", () => showProgress(false)); // the Back button restores the page as it was left
