// Notes a vibration in the global "buzzed", and counts the notes played in "notes".
() => {
  navigator.vibrate = () => {
    globalThis.buzzed = true;
  };
  const start = OscillatorNode.prototype.start;
  globalThis.notes = 0;
  OscillatorNode.prototype.start = function (when) {
    globalThis.notes++;
    start.call(this, when);
  };
};
