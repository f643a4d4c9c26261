// Lists what lies over the board, and what is out of the window and cannot be scrolled into it.
() => {
  const board = document.getElementById("board").getBoundingClientRect();
  const overlaps = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const outside = (box) => box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  const faults = outside(board) ? ["the board is out of the window"] : [];
  for (const part of document.querySelectorAll("#app button, #app .stats b, #message")) {
    if (!part.checkVisibility()) continue;
    if (innerHeight < 300 || part.closest("#notice") || document.querySelector(".toast"))
      part.scrollIntoView({ block: "nearest" });
    const box = part.getBoundingClientRect();
    if (overlaps(box, board)) faults.push(`#${part.id} is over the board`);
    if (outside(box)) faults.push(`#${part.id} is out of the window`);
  }
  return faults;
};
