// Downloads and starts the game, says why when that fails, and sets up offline play.

const phrases = {
  en: {
    loading: "Loading…",
    retry: "Try again",
    download: "The game could not be loaded. Check your connection and try again.",
    webAssembly: "The game needs WebAssembly, which this browser lacks or has turned off.",
    stopped: "The game stopped because of an error.",
    safe: " Your saved games are safe.",
  },
  zh: {
    loading: "正在加载…",
    retry: "重试",
    download: "游戏加载失败，请检查网络后重试。",
    webAssembly: "游戏需要 WebAssembly，但此浏览器不支持或已将其关闭。",
    stopped: "游戏因出错而停止。",
    safe: "你的存档完好无损。",
  },
};

const element = (id) => document.getElementById(id);
const wasmType = { "Content-Type": "application/wasm" };

// The game stores the player's choices as "LANG THEME"; either may be empty.
function storedChoices() {
  try {
    return localStorage.getItem("game2048/loader")?.split(" ") ?? [];
  } catch {
    return [];
  }
}

// Dresses the placeholder in the player's language and theme, and returns its phrases.
function dress() {
  const [storedLanguage, storedTheme] = storedChoices();
  const language = [storedLanguage, ...navigator.languages.map((tag) => tag.split("-")[0]), "en"].find(
    (code) => code in phrases,
  );
  const loader = element("loader");
  loader.dataset.theme = storedTheme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(loader).getPropertyValue("--page");
  element("loader-message").textContent = phrases[language].loading;
  return phrases[language];
}

function fail(cause) {
  const say = dress();
  element("panel").close();
  document.body.dataset.state = "failed";
  element("loader-message").textContent = element("notice").textContent = say[cause] + say.safe;
  const retry = element("loader-retry");
  Object.assign(retry, { textContent: say.retry, hidden: false, onclick: () => location.reload() });
  retry.focus();
}

// Compiles the game while it arrives. Resolves to the instance and, after a download, the file's parts.
async function download(go) {
  // These options match the page's preload link, so that its download is used.
  let response = await fetch(build.game.url, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Streaming needs the exact type, which not every host sends.
  if (response.headers.get("Content-Type") !== wasmType["Content-Type"]) {
    response = new Response(response.body, { headers: wasmType });
  }
  // The service worker has the game already, and answers too fast for progress to matter.
  if (navigator.serviceWorker?.controller) return WebAssembly.instantiateStreaming(response, go.importObject);
  let received = 0;
  const [parts, { instance }] = await Promise.all([
    files.read(response.clone(), (count) => {
      received += count;
      // In steps, as a repaint for every part slows the download on a weak device.
      element("loader-progress").value = Math.round((received / build.game.size) * 20) / 20;
    }),
    WebAssembly.instantiateStreaming(response, go.importObject),
  ]);
  return { instance, parts };
}

// Keeps the service worker from deleting this version's cache while the page is open.
// The lock is let go on leaving, as it would bar the page from the back/forward cache.
function holdVersion() {
  const left = new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
  left.then(() => addEventListener("pageshow", holdVersion, { once: true }));
  navigator.locks.request(files.versionCache, { mode: "shared" }, () => left);
}

// Hands the downloaded game to the service worker, so that it is not fetched twice.
async function keepOffline(parts) {
  const cache = await caches.open(files.versionCache);
  holdVersion();
  if (parts && !(await cache.match(build.game.url))) {
    await cache.put(build.game.url, new Response(new Blob(parts), { headers: wasmType }));
  }
  const registration = await navigator.serviceWorker.register("sw.js");
  registration.active?.postMessage("started");
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(console.info);
  });
}

// Starts the game, and returns as soon as it runs so that the file's parts can be freed.
async function start() {
  const go = new Go();
  const { instance, parts } = await download(go);
  const viewport = document.querySelector("meta[name=viewport]");
  go.run(instance).finally(() => fail("stopped"));
  // Ebiten has added a viewport tag without viewport-fit, and the last one counts.
  document.head.append(viewport);
  keepOffline(parts).catch((error) => console.info("No offline play:", error));
}

dress();
if (globalThis.WebAssembly) {
  start().catch((error) => {
    console.error(error);
    fail("download");
  });
} else {
  fail("webAssembly");
}
