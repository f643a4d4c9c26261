// Runs the coach in a Web Worker. It posts the progress of each download from 0
// to 1, "unreachable" if one fails, and "failed" if the Go program cannot start
// or dies. Every other message comes from that program.

importScripts("wasm_exec.js", "files.js");

// Resolves to a file's bytes, damaged or not. Only intact files stay in the
// cache, and none in the HTTP cache, so that a retry downloads afresh.
async function load(file) {
  const cache = await globalThis.caches?.open(files.coachCache).catch(console.info);
  const cached = await cache?.match(file.url);
  const response = cached ?? (await fetch(file.url, { cache: "no-store" }));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  let received = 0;
  const parts = await files.read(response, (count) => {
    received += count;
    postMessage(Math.min(received / file.size, 1));
  });
  const bytes = await new Blob(parts).arrayBuffer();
  if (!cache) return bytes;
  if (!(await files.intact(bytes, file))) await cache.delete(file.url);
  else if (!cached) await files.store(cache, file, bytes).catch(console.info);
  return bytes;
}

function unreachable() {
  postMessage("unreachable");
}

globalThis.loadWeights = (name, done) => {
  load(build.weights[name]).then((bytes) => done(new Uint8Array(bytes)), unreachable);
};

async function run(program) {
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  await go.run(instance);
}

load(build.worker)
  .then((program) => run(program).finally(() => postMessage("failed")), unreachable)
  .catch(console.error);
