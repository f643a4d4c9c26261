// Fills an empty localStorage.
(items) => {
  if (location.protocol === "http:" && !localStorage.length) Object.assign(localStorage, items);
};
