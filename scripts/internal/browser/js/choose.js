// Picks an option of a select element.
(selector, value) => {
  const menu = document.querySelector(selector);
  menu.value = value;
  if (menu.value !== value) throw new Error("no such option");
  for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, { bubbles: true }));
};
