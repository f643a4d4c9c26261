// Sends keys or flicks so many milliseconds apart, or at 0 all in one task.
async (directions, flicks, gap) => {
  const send = (Kind, type, init) =>
    document.getElementById("board").dispatchEvent(new Kind(type, { bubbles: true, ...init }));
  for (const d of directions) {
    if (flicks) {
      send(PointerEvent, "pointerdown", { isPrimary: true });
      send(PointerEvent, "pointerup", { isPrimary: true, clientX: [0, 40, 0, -40][d], clientY: [-40, 0, 40, 0][d] });
    } else {
      send(KeyboardEvent, "keydown", { code: `Arrow${["Up", "Right", "Down", "Left"][d]}` });
    }
    if (gap) await new Promise((done) => setTimeout(done, gap));
  }
};
