// Stands in for a gamepad, as the global "pad". It counts how often it is polled.
() => {
  const pad = { index: 0, id: "pad", mapping: "standard", connected: false, polls: 0, axes: [0, 0, 0, 0] };
  pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  pad.plug = (connected) => {
    pad.connected = connected;
    dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
  };
  Navigator.prototype.getGamepads = () => {
    pad.polls++;
    return [pad.connected ? pad : null];
  };
  globalThis.pad = pad;
};
