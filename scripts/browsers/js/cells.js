// Lists a point in each cell, in device pixels: under the number, where a tile has its plain colour.
() =>
  [...document.querySelectorAll("#board td")].map((cell) => {
    const box = cell.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height * 0.86].map((at) => Math.round(at * devicePixelRatio));
  });
