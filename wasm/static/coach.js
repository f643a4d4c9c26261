// Runs the coach in a Web Worker. It posts its download progress from 0 to 1,
// "unreachable" if a download fails, and "failed" if the Go program cannot start
// or dies. Every other message comes from that program.

importScripts("wasm_exec.js", "files.js");

let received = 0;

function report(count) {
  received += count;
  postMessage(Math.min(received / (build.worker.size + build.weights.size), 1));
}

// Resolves to a file's bytes, damaged or not. Only intact files stay in the
// cache, and none in the HTTP cache, so that a retry downloads afresh.
async function load(file, cache) {
  const cached = await cache?.match(file.url);
  const response = cached ?? (await fetch(file.url, { cache: "no-store" }));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const bytes = await new Blob(await files.read(response, report)).arrayBuffer();
  if (!cache) return bytes;
  if (!(await files.intact(bytes, file))) await cache.delete(file.url);
  else if (!cached) await cache.put(file.url, new Response(bytes)).catch(console.info);
  return bytes;
}

async function run([program, weights]) {
  globalThis.weights = new Uint8Array(weights);
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  await go.run(instance);
}

async function start() {
  const cache = await globalThis.caches?.open(files.coachCache).catch(console.info);
  await Promise.all([load(build.worker, cache), load(build.weights, cache)]).then(
    (loaded) => run(loaded).finally(() => postMessage("failed")),
    () => postMessage("unreachable"),
  );
}

start().catch(console.error);
