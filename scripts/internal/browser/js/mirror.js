// Reads what the page says about the game, as the fields of a Mirror.
() => {
  const number = (id) => Number(document.getElementById(id)?.dataset.value ?? 0);
  const digit = (cell) => Math.log2(Number(cell.dataset.value) || 1).toString(36);
  return {
    Board: [...document.querySelectorAll("#board td")].map(digit).join(""),
    Score: number("score"),
    Best: number("best"),
    Moves: number("moves"),
    State: document.body.dataset.state ?? "",
    Won: "won" in document.body.dataset,
    Notice: document.getElementById("notice")?.textContent ?? "",
  };
};
