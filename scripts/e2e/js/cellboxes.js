// Returns the places of the table's cells, in device pixels.
() =>
  [...document.querySelectorAll("#board td")].map((td) => {
    const { x, y, width, height } = td.getBoundingClientRect();
    const [X, Y, Width, Height] = [x, y, width, height].map((length) => length * devicePixelRatio);
    return { X, Y, Width, Height };
  });
