// Narrows the rules reference to the entries that hold every word typed. Without this, the browser's Find serves.

const ENTRIES = ".rows > li, .facts > div, .chips > *, .species, [data-findable]";

const box = document.getElementById("find");
const reference = document.getElementById("reference");
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const entries = [...reference.querySelectorAll(ENTRIES)].filter((each) => !each.parentElement.closest(ENTRIES));

function narrow() {
  const words = plain(box.value).split(/\s+/).filter(Boolean);
  let count = 0;
  for (const entry of entries) {
    const text = plain(entry.textContent);
    entry.hidden = !words.every((word) => text.includes(word));
    entry.classList.toggle("match", !entry.hidden);
    if (entry.hidden || !words.length) continue;
    count += 1;
    entry.closest("details")?.setAttribute("open", "");
  }
  reference.classList.toggle("searched", words.length > 0);
  document.getElementById("found").textContent = words.length ? `${count || "Nothing"} found` : "";
  scrollTo(0, Math.min(scrollY, reference.offsetTop - box.parentElement.offsetHeight - 16));
}

box.hidden = false;
box.addEventListener("input", narrow);
