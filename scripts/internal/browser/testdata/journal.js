// Notes the page's pointer events. The first button gives way to the second.
globalThis.journal = [];
for (const type of ["pointerdown", "pointermove", "pointerup", "click"]) {
  addEventListener(type, (event) => journal.push({ Type: type, ID: event.target.id, Time: event.timeStamp }));
}
document.getElementById("first").onclick = ({ target }) => {
  target.hidden = true;
  document.getElementById("second").hidden = false;
};
