const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s.,!?;:'"‘’“”。、]/g, "");

document.querySelector(".marking button")?.addEventListener("click", () => {
  const fields = [...document.querySelectorAll("[data-right]")];
  let score = 0;
  for (const field of fields) {
    const right = JSON.parse(field.dataset.right);
    const given = field.value ?? field.querySelector(":checked")?.value ?? "";
    const isTyped = field.matches("input");
    const isRight = right.some((answer) => (isTyped ? plain(answer) === plain(given) : answer === given));
    const mark = field.closest("li").querySelector("output");
    mark.className = isRight ? "right" : "wrong";
    // Other words can be right too, so a typed answer is shown the key to compare with.
    const hint = isTyped && given.trim() ? `The key has: ${right[0]}` : "Try again";
    mark.textContent = isRight ? "✓ Right" : `✗ ${hint}`;
    score += isRight;
  }
  document.getElementById("score").textContent = `${score} of ${fields.length}`;
});
