// Shows each time in the reader's own zone, which the server may not know yet.
const format = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function localize() {
  for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
}

localize();
for (const event of ["htmx:afterSwap", "htmx:afterRequest"]) document.addEventListener(event, localize);

// The server dates printouts and recaps by this.
const { timeZone } = format.resolvedOptions();
const secure = location.protocol === "https:" ? "; secure" : "";
if (timeZone) document.cookie = `zone=${timeZone}; max-age=31536000; path=/; samesite=lax${secure}`;
