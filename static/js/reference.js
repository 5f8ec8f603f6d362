// Narrows the rules reference as characters/rules/search.py would. Without this, the browser's Find serves.

const ENTRIES = ".rows > li, .facts > div, .chips > *, .species, [data-findable]";

const box = document.getElementById("find");
const reference = document.getElementById("reference");
const { everyday, fillers, spellings, shortest } = JSON.parse(document.getElementById("vocabulary").textContent);
const entries = [...reference.querySelectorAll(ENTRIES)].filter((each) => !each.parentElement.closest(ENTRIES));

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const folded = (text) => plain(text).replace(/[^ -~]/g, (letter) => spellings[letter] ?? letter).replace(/\s+/g, " ");
const startsAWord = (start, words) => ` ${words}`.includes(` ${start}`);

function meaningsOf(word) {
  const singular = word.replace(/s$/, "");
  if (singular.length < shortest) return [];
  const fitting = Object.keys(everyday).filter((typed) => startsAWord(singular, typed));
  return [singular, ...fitting.flatMap((typed) => everyday[typed].split(" "))];
}

function wordsOf(search) {
  const words = folded(search).split(" ").filter(Boolean);
  const telling = words.filter((word) => !fillers.includes(word));
  return (telling.length ? telling : words).map((word) => [word, meaningsOf(word)]);
}

function narrow() {
  const words = wordsOf(box.value);
  let count = 0;
  for (const entry of entries) {
    const text = folded(entry.textContent);
    entry.hidden = !words.every(([word, meant]) => text.includes(word) || meant.some((each) => startsAWord(each, text)));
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
