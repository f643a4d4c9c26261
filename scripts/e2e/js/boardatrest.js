// Resolves to whether two frames pass without a draw or a fade. Needs watchcanvas.js.
async () => {
  const draws = seen.draws;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return seen.draws === draws && document.getElementById("stage").getAnimations({ subtree: true }).length === 0;
};
