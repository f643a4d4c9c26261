// Lists the controls within reach that are under 44 CSS pixels, or stick out of the window.
() => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const faulty = (box) => box.width && (Math.min(box.width, box.height) < 43.9 || box.right > innerWidth);
  return [...scope.querySelectorAll("button, input, select, textarea")]
    .filter((control) => faulty(control.getBoundingClientRect()))
    .map((control) => control.id);
};
