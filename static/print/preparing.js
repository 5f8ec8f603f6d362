// A browser shows nothing while it waits for a download. So wait for the PDF here, then fetch it from the cache.
for (const form of document.querySelectorAll("form[data-printing]")) {
  const status = form.querySelector("[role=status]");
  const progress = form.querySelector("progress");

  form.addEventListener("submit", async (event) => {
    if (event.submitter?.value !== "pdf") return;
    event.preventDefault();
    if (!progress.hidden) return;
    const address = `${form.action.split("?")[0]}?${new URLSearchParams(new FormData(form, event.submitter))}`;
    progress.hidden = false;
    status.textContent = "Preparing the PDF…";
    const reply = await fetch(address, { method: "HEAD" }).catch(() => null);
    progress.hidden = true;
    if (!reply) {
      status.textContent = "The server did not answer. Try again.";
    } else if (reply.status === 503) {
      status.textContent = "Other sheets are being prepared. Try again in a moment.";
    } else {
      status.textContent = reply.headers.get("Content-Type") === "application/pdf" ? "The PDF is ready." : "";
      location.assign(address);
    }
  });
}
