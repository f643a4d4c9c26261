// Counts frames, draws and questions about gamepads. Drawing throws while breakDrawing is set.
() => {
  const seen = { frames: 0, draws: 0, gamepads: 0 };
  const request = requestAnimationFrame;
  const draw = WebGL2RenderingContext.prototype.drawElements;
  const gamepads = Navigator.prototype.getGamepads;
  globalThis.seen = seen;
  globalThis.requestAnimationFrame = (callback) => {
    seen.frames++;
    return request(callback);
  };
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    if (globalThis.breakDrawing) throw new Error("broken driver");
    seen.draws++;
    draw.apply(this, args);
  };
  Navigator.prototype.getGamepads = function () {
    seen.gamepads++;
    return gamepads.call(this);
  };
};
