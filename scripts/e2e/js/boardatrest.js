// Skips to the end of any fade, and resolves to whether two frames pass without a draw or a new fade.
// Needs watchcanvas.js.
async () => {
  const fades = () => document.getElementById("stage").getAnimations({ subtree: true });
  const draws = seen.draws;
  for (const fade of fades()) fade.finish();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return seen.draws === draws && fades().length === 0;
};
