// What the page shows until the game runs, and after it fails. This file keeps
// to ES2015, so that it can tell old browsers that they are too old.

{
  const phrases = {
    en: {
      loading: "Loading…",
      retry: "Try again",
      stalled: "The download has stalled. Check your connection, then wait or try again.",
      download: "The game could not be loaded. Check your connection and try again.",
      old: "This browser is too old for the game, which needs Safari 16, Chrome 97, Firefox 101 or newer.",
      webAssembly: "The game needs WebAssembly, which this browser lacks or has turned off.",
      stopped: "The game stopped because of an error.",
      safe: " Your saved games are safe.",
    },
    zh: {
      loading: "正在加载…",
      retry: "重试",
      stalled: "下载已停滞。请检查网络，然后继续等待或重试。",
      download: "游戏加载失败，请检查网络后重试。",
      old: "此浏览器版本过旧。游戏需要 Safari 16、Chrome 97、Firefox 101 或更新版本。",
      webAssembly: "游戏需要 WebAssembly，但此浏览器不支持或已将其关闭。",
      stopped: "游戏因出错而停止。",
      safe: "你的存档完好无损。",
    },
    "zh-Hant": {
      loading: "載入中…",
      retry: "再試一次",
      stalled: "下載已停滯。請檢查網路，然後繼續等候或再試一次。",
      download: "無法載入遊戲，請檢查網路後再試一次。",
      old: "此瀏覽器版本過舊。遊戲需要 Safari 16、Chrome 97、Firefox 101 或更新版本。",
      webAssembly: "遊戲需要 WebAssembly，但此瀏覽器不支援或已將其關閉。",
      stopped: "遊戲因發生錯誤而停止。",
      safe: "你的存檔完好無損。",
    },
  };

  const stallTime = 15000; // ms without a byte
  const refetchTime = 3000; // the longest that Try again spends before it reloads

  const element = (id) => document.getElementById(id);
  const loading = () => document.body.dataset.state === "loading";

  // The game stores the player's choices as "LANG THEME"; either may be empty.
  const storedChoices = () => {
    try {
      return (localStorage.getItem("game2048/loader") || "").split(" ");
    } catch (_blocked) {
      return [];
    }
  };

  const languageOf = (tag) => (/^zh-(Hant|TW|HK|MO)\b/i.test(tag) ? "zh-Hant" : tag.split("-")[0]);

  // Gives the page the player's language and theme, and returns the phrases.
  const dress = () => {
    const [storedLanguage, storedTheme] = storedChoices();
    const spoken = (navigator.languages || []).map(languageOf);
    const language = [storedLanguage, ...spoken, "en"].find((code) => code in phrases);
    const root = document.documentElement;
    root.dataset.theme = storedTheme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
    root.lang = language === "zh" ? "zh-Hans" : language;
    document.querySelector("meta[name=theme-color]").content = getComputedStyle(element("loader")).backgroundColor;
    return phrases[language];
  };

  // Shows a problem and a way out, or that all is well if there is none.
  const tell = (problem) => {
    const say = dress();
    const complaint = problem ? say[problem] + say.safe : "";
    element("loader-message").textContent = complaint || say.loading;
    element("notice").textContent = complaint;
    const button = element("loader-retry");
    button.textContent = say.retry;
    button.hidden = !problem || problem === "old";
    if (!button.hidden) button.focus();
  };

  // A damaged script may sit in the HTTP cache, which a reload alone would trust.
  const retry = () => {
    const refetch = (script) => fetch(script.src, { cache: "reload" }).then((response) => response.blob());
    const reload = () => location.reload();
    const timeUp = new Promise((resolve) => setTimeout(resolve, refetchTime));
    Promise.race([Promise.all(Array.from(document.scripts, refetch)), timeUp]).then(reload, reload);
  };

  // Names what keeps this browser from running the game, if anything does.
  const obstacle = () => {
    if (!window.HTMLDialogElement || !Array.prototype.at) return "old";
    if (!window.WebAssembly) return "webAssembly";
    try {
      // An empty program. Browsers that do not know the policy's 'wasm-unsafe-eval' refuse it.
      new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
      return "";
    } catch (_refused) {
      return "old";
    }
  };

  let stallTimer;

  window.placeholder = {
    stallTime,

    // Shows that the download has moved, to a share from 0 to 1.
    advance(share) {
      if (!loading()) return;
      if (!element("loader-retry").hidden) tell("");
      // In steps, as a repaint for every part slows the download on a weak device.
      element("loader-progress").value = Math.round(share * 20) / 20;
      clearTimeout(stallTimer);
      if (share < 1) stallTimer = setTimeout(() => loading() && tell("stalled"), stallTime);
    },

    // Gives up, for a cause among the phrases. The first cause stands.
    fail(cause) {
      if (document.body.dataset.state === "failed") return;
      document.body.dataset.state = "failed";
      if (element("panel").open) element("panel").close();
      tell(cause);
    },
  };

  // One of the other scripts did not come, or came damaged.
  const onError = (event) => {
    const address = event.filename || event.target.src;
    if (loading() && Array.from(document.scripts).some((script) => script.src === address)) {
      placeholder.fail("download");
    }
  };

  addEventListener("error", onError, true);
  element("loader-retry").onclick = retry;
  tell("");
  placeholder.advance(0);
  const cause = obstacle();
  if (cause) placeholder.fail(cause);
}
