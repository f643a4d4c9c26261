// Starts a Go program in the plainest way.
async () => {
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch("game.wasm"), go.importObject);
  go.run(instance);
};
