// On a copy of a sheet: says how old it is.

const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };

function inWords(moment) {
  const age = Date.now() - moment;
  const [unit, length] = Object.entries(UNITS).find(([, each]) => age >= each) ?? [];
  return unit ? new Intl.RelativeTimeFormat("en").format(-Math.floor(age / length), unit) : "a moment ago";
}

async function showAges() {
  for (const place of document.querySelectorAll("[data-age-of]")) {
    const copy = await window.caches?.match(place.dataset.ageOf);
    if (copy) place.textContent = inWords(Number(copy.headers.get("Checked")));
    else place.closest("li")?.remove();
  }
}

showAges();
setInterval(showAges, UNITS.minute);
document.getElementById("try-again").addEventListener("click", () => location.reload());
