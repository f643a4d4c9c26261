// Watches any subject from inside its page, and knows nothing of its code.
() => {
  const probe = { frames: 0, drawnFrames: 0, lateKeys: 0, memories: [] };
  globalThis.probe = probe;
  const request = requestAnimationFrame;
  const endOfTask = () => new Promise((resolve) => setTimeout(() => resolve(performance.now())));
  const endOfFrame = () => new Promise((resolve) => request(resolve)).then(endOfTask);

  const tasks = [];
  const taskObserver = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  taskObserver.observe({ type: "longtask" });

  // The longest task that ended after a time, or 0 if none took over 50 ms.
  probe.longestTask = (since) => {
    tasks.push(...taskObserver.takeRecords());
    const later = tasks.filter((task) => task.startTime + task.duration > since);
    return Math.max(0, ...later.map((task) => task.duration));
  };

  // Resolves at the end of the first frame in which an element matches.
  const shown = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(endOfFrame());
      });
      observer.observe(document, { childList: true, subtree: true, attributeFilter: ["data-state"] });
    });

  let onDraw;
  probe.firstDraw = new Promise((resolve) => {
    onDraw = resolve;
  }).then(endOfTask);
  // Our table, the original's first tile, or the first frame of an Ebiten game.
  const board = 'body:not([data-state="loading"]) #board td, .tile-container .tile';
  probe.playable = Promise.race([shown(board), probe.firstDraw]);

  // A key is late unless WebGL draws by the end of the first frame after it.
  let key;
  let frame;
  let drawnFrame;
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      probe.frames++;
      if (key) key.frame ??= time;
      frame = time;
      callback(time);
      frame = undefined;
    });
  probe.watchKeys = () => {
    const onKey = () => {
      probe.lateKeys++;
      key = {};
      requestAnimationFrame(() => {});
    };
    addEventListener("keydown", onKey, true);
  };
  const gl = WebGL2RenderingContext.prototype;
  const draw = gl.drawElements;
  gl.drawElements = function (...args) {
    if (key && (key.frame ?? frame) === frame) probe.lateKeys--;
    key = undefined;
    if (frame !== drawnFrame) probe.drawnFrames++;
    drawnFrame = frame;
    onDraw();
    draw.apply(this, args);
  };

  // Resolves to whether a tenth of a second passes without a frame.
  probe.resting = () => {
    const before = probe.frames;
    return new Promise((resolve) => setTimeout(() => resolve(probe.frames === before), 100));
  };

  // The programs' memories, in the order that they started.
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    probe.memories.push(instance.exports.mem);
    return instance;
  };

  // Times from the next input to the end of the frame in which done() holds.
  probe.time = (done) => {
    let start;
    const onInput = () => {
      start ??= performance.now();
    };
    for (const type of ["click", "input", "keydown", "hashchange"]) addEventListener(type, onInput, true);
    probe.timing = new Promise((resolve) => {
      const poll = () => (start && done() ? resolve(endOfTask()) : request(poll));
      poll();
    }).then((end) => ({ Total: end - start, Longest: probe.longestTask(start) }));
  };
};
