// Describes all that Ebiten or its shield could leave changed.
() =>
  JSON.stringify([
    document.documentElement.style.cssText,
    document.body.style.cssText,
    document.querySelectorAll("meta").length,
    document.body.children.length,
    document.activeElement.id,
    document.getElementById("board").getBoundingClientRect(),
    Object.getOwnPropertyNames(document),
    Object.getOwnPropertyNames(navigator),
    [requestAnimationFrame, ResizeObserver, addEventListener].map((f) => f.name),
  ]);
