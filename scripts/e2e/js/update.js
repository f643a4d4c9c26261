// Brings the tab back into view, and resolves to how the version that it finds ends up.
async () => {
  const registration = await navigator.serviceWorker.ready;
  return new Promise((settle) => {
    registration.onupdatefound = () => {
      registration.installing.onstatechange = ({ target: { state } }) => {
        if (state === "activated" || state === "redundant") settle(state);
      };
    };
    document.dispatchEvent(new Event("visibilitychange"));
  });
};
