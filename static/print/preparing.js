// Starts the likely PDF as the page opens. A browser shows nothing while it waits for a download, so a press
// asks for it here, and gets a 202 with the progress until the reply is the PDF.

const SETTLING_MS = 400; // after a choice is changed
const LEAST_MS_BETWEEN_REQUESTS = 400;
const KEPT_MS = 60_000; // for a browser that asks where to save

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const redirects = new Map(); // from a form's address to its PDF's, to spare each later request the detour

async function ask(address, how) {
  const reply = await fetch(redirects.get(address) ?? address, { headers: { "X-Printing": how } });
  if (reply.status === 202 || reply.status === 204) redirects.set(address, reply.url);
  return reply;
}

async function save(reply) {
  const [, encoded, plain] = reply.headers.get("Content-Disposition").match(/filename\*=utf-8''(.+)|filename="(.+)"/);
  const link = document.createElement("a");
  link.download = plain ?? decodeURIComponent(encoded);
  link.href = URL.createObjectURL(await reply.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

function enhance(button, index) {
  const { form } = button;
  const status = form.querySelector("[role=status]");
  const progress = form.querySelector("progress");
  const address = () => `${form.action.split("?")[0]}?${new URLSearchParams(new FormData(form))}&make=pdf`;
  const startAhead = () => progress.hidden && ask(address(), "ahead").catch(() => {});

  function show({ done, parts, page }) {
    progress.removeAttribute("value");
    if (parts) progress.value = done / (parts + 1); // joining them is the last step
    const where = parts ? ` ${Math.round(100 * progress.value)}%` : page > 2 ? ` page ${page}` : "";
    status.textContent = `Preparing the PDF…${where}`;
  }

  // Returns what to tell the reader.
  async function download(chosen) {
    for (;;) {
      const soonest = pause(LEAST_MS_BETWEEN_REQUESTS);
      const reply = await ask(chosen, "progress");
      const type = reply.headers.get("Content-Type");
      if (type === "application/pdf") return save(reply).then(() => "The PDF is ready.");
      if (type !== "application/json") {
        location.assign(chosen); // a page, which says what is wrong
        return "";
      }
      const report = await reply.json();
      if (report.reason) return report.reason;
      show(report);
      await soonest;
    }
  }

  let settling;
  form.addEventListener("change", () => {
    clearTimeout(settling);
    settling = setTimeout(startAhead, SETTLING_MS);
  });
  form.addEventListener("submit", async (event) => {
    if (event.submitter !== button) return;
    event.preventDefault();
    if (!progress.hidden) return;
    clearTimeout(settling);
    progress.hidden = false;
    show({});
    status.textContent = await download(address()).catch(() => "The server did not answer. Try again.");
    progress.hidden = true;
  });
  if (index === 0) startAhead();
}

document.querySelectorAll("form[data-printing] button[value=pdf]").forEach(enhance);
