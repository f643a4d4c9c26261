// Downloads and starts the game and its renderer, and sets up offline play.

// Writes to this version's cache. They must end before the service worker looks there.
const storing = [];

// Runs a job once for all who ask, and again only after it has failed.
function once(job) {
  let result;
  return () => {
    result ??= job().catch((error) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}

// Downloads a file and resolves to what `use` makes of the response. If either fails
// it asks the server itself once more, as the HTTP cache may hold a damaged copy.
function download(file, use, signal) {
  async function attempt(cache) {
    // These options match the page's preload links, so that their downloads are used.
    const response = await fetch(file.url, { mode: "no-cors", credentials: "include", cache, signal });
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return use(response);
  }
  return attempt("default").catch(() => attempt("reload"));
}

// Compiles a program while it arrives, and leaves it for the service worker so that
// it is downloaded once. onShare hears how much has come, from 0 to 1.
async function compile(file, response, onShare) {
  if (files.checked(response)) return WebAssembly.compileStreaming(response);
  // Streaming needs the exact type, which not every host sends.
  const stream = new Response(response.clone().body, { headers: files.wasmType });
  const [program, bytes] = await Promise.all([WebAssembly.compileStreaming(stream), receive(file, response, onShare)]);
  const cache = globalThis.caches?.open(files.versionCache);
  storing.push(cache?.then((opened) => files.store(opened, file, bytes)).catch(console.info));
  return program;
}

async function receive(file, response, onShare) {
  let received = 0;
  const parts = await files.read(response, (count) => {
    received += count;
    onShare(received / file.size);
  });
  const bytes = await new Blob(parts).arrayBuffer();
  // A page without HTTPS has no checksums.
  const intact = crypto.subtle ? await files.intact(bytes, file) : received === file.size;
  if (!intact) throw new Error(`${file.url} is damaged`);
  return bytes;
}

// Some hosts rewrite stylesheets, so this one is known by the last rule that the builder gave it.
async function readStyle(response) {
  const text = await response.text();
  if (!text.includes(build.styleEnd)) throw new Error(`${response.url} is damaged`);
  return text;
}

async function startGame() {
  let share = 0;
  let styled = false;
  // The download is not over, and may yet stall, until both files are here.
  const report = () => placeholder.advance(styled ? share : Math.min(share, 0.95));
  const onShare = (arrived) => {
    share = arrived;
    report();
  };
  const style = download(build.style, readStyle).then((textContent) => {
    document.head.append(Object.assign(document.createElement("style"), { textContent }));
    styled = true;
    report();
  });
  const [program] = await Promise.all([download(build.game, (game) => compile(build.game, game, onShare)), style]);
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  placeholder.advance(1);
  go.run(instance).finally(() => placeholder.fail("stopped"));
}

// Nobody watches this download, so a stall ends it and the next request starts afresh.
const compileRenderer = once(() => {
  const stalled = new AbortController();
  let timer;
  const moved = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), placeholder.stallTime);
  };
  moved();
  const use = (response) => compile(build.renderer, response, moved);
  return download(build.renderer, use, stalled.signal).finally(() => clearTimeout(timer));
});

// Runs a new instance of the renderer. Rejects if it cannot start, and resolves when it ends.
globalThis.startRenderer = async () => {
  const go = new Go();
  const instance = await WebAssembly.instantiate(await compileRenderer(), go.importObject);
  keepOffline(); // in case it failed for want of the renderer
  await go.run(instance);
};

// Keeps the service worker from deleting this version's cache while the page is open.
// The lock is let go on leaving, as it would bar the page from the back/forward cache.
function holdVersion() {
  const left = new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
  left.then(() => addEventListener("pageshow", holdVersion, { once: true }));
  navigator.locks.request(files.versionCache, { mode: "shared" }, () => left).catch(console.info);
}

// Has the service worker install this version, unless it has.
async function register() {
  // The page fetches the renderer first, or it and the service worker would each download it.
  if (!(await caches.match(build.renderer.url))) await compileRenderer();
  await Promise.all(storing);
  const registration = await navigator.serviceWorker.register("sw.js");
  registration.active?.postMessage("started");
  return registration;
}

const registerOnce = once(register);
const canKeepOffline = () => navigator.serviceWorker && globalThis.caches;
const notInstalled = (error) => console.info("Not installed or updated:", error);

function keepOffline() {
  if (canKeepOffline()) registerOnce().catch(notInstalled);
}

// Registering anew also mends an install that has failed.
function update() {
  register()
    .then((registration) => registration.active && registration.update())
    .catch(notInstalled);
}

async function start() {
  if (!globalThis.placeholder || document.body.dataset.state !== "loading") return;
  try {
    await startGame();
  } catch (error) {
    console.error(error);
    placeholder.fail("download");
    return;
  }
  if (!canKeepOffline()) return;
  holdVersion();
  keepOffline();
  addEventListener("online", update);
  document.addEventListener("visibilitychange", () => document.hidden || update());
}

if (globalThis.placeholder) {
  start();
} else {
  // Its script is missing or damaged, perhaps only in the HTTP cache. If a fresh
  // copy is no better, the page's own message asks for a reload.
  const src = `${document.scripts[0].src}?${Date.now()}`;
  document.head.append(Object.assign(document.createElement("script"), { src, onload: start }));
}
