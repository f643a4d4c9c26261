// Pastes Latin-1 text, given in base64, so many times over, and a line end.
(content, times) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", `${atob(content).repeat(times)}\r\n`);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
};
