// Scrolls to one of the controls within reach, and returns a selector and a value for it.
(n) => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll("button, input, select, textarea")].filter(
    (control) => control.checkVisibility() && control.id !== "pick-file",
  );
  const control = controls[n % controls.length];
  control.scrollIntoView({ block: "center" });
  return {
    Selector: `#${control.id}`,
    Tag: control.tagName,
    Value: control.options?.[n % control.options.length].value,
  };
};
