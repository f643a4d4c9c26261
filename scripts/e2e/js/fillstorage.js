// Takes all the room in localStorage, as another site on the origin might. The largest key is "other0".
() => {
  for (let size = 1 << 22, count = 0; size >= 1; count++) {
    try {
      localStorage[`other${count}`] = "x".repeat(size);
    } catch {
      size >>= 1;
    }
  }
};
