// `judge` is the marker of levelwise.marking, whose script comes before this one.

function markOf(field, given) {
  if (field.dataset.scheme) return judge(JSON.parse(field.dataset.scheme), given);
  return given === field.dataset.key ? "right" : "wrong";
}

document.querySelector(".marking button").addEventListener("click", () => {
  const fields = [...document.querySelectorAll("[data-key]")];
  const count = { right: 0, unsure: 0, wrong: 0 };
  for (const field of fields) {
    const given = field.value ?? field.querySelector(":checked")?.value ?? "";
    const mark = markOf(field, given);
    const key = `The key has: ${field.dataset.key}`;
    const hint = field.dataset.scheme && given.trim() ? key : "Try again";
    const output = field.closest("li").querySelector("output");
    output.className = mark;
    output.textContent = { right: "✓ Right", unsure: `? Unsure. ${key}`, wrong: `✗ ${hint}` }[mark];
    count[mark] += 1;
  }
  const unsure = count.unsure ? `, and ${count.unsure} to compare with the key` : "";
  document.getElementById("score").textContent = `${count.right} of ${fields.length}${unsure}`;
});
