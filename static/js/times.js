// Shows each time in the reader's own zone, which the server does not know.
const format = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function localize() {
  for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
}

localize();
for (const event of ["htmx:afterSwap", "htmx:afterRequest"]) document.addEventListener(event, localize);

// A form that needs today's date gets the sender's.
document.addEventListener("submit", ({ target }) => {
  const now = new Date();
  const local = new Date(now - now.getTimezoneOffset() * 60_000);
  for (const input of target.querySelectorAll("[data-today]")) input.value = local.toISOString().slice(0, 10);
}, { capture: true });
