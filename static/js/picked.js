// Marks the rows that are picked for a fight, and names them beside its button.

const form = document.getElementById("picker");

function show() {
  const names = [];
  for (const row of form.querySelectorAll(".pick")) {
    const number = Number(row.querySelector("[name^='count.']")?.value ?? !!row.querySelector("[type=radio]:checked")?.value);
    const name = row.querySelector("b").textContent;
    row.dataset.picked = number !== 0;
    if (number > 0) names.push(number > 1 ? `${name} × ${number}` : name);
  }
  document.getElementById("picked-summary").value = names.join(", ");
}

if (form) {
  form.addEventListener("input", show);
  addEventListener("pageshow", show);
  show();
}
