// What the loader, the coach's shim and the service worker share. The site
// builder puts `build` in front: the version, and {url, size, hash} for game,
// renderer, style, worker and each of the weights by name.

globalThis.files = {
  // Every copy of the site on an origin has its own prefix for caches and locks.
  prefix: `game2048 ${new URL(".", location.href).pathname} `,

  // The cache of this version's files, and the lock that its open pages hold.
  get versionCache() {
    return files.prefix + build.version;
  },

  // The cache of the coach's files, which outlives versions.
  get coachCache() {
    return `${files.prefix}coach`;
  },

  wasmType: { "Content-Type": "application/wasm" },

  // Reads a whole response, telling onBytes the length of each part.
  async read(response, onBytes) {
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      onBytes(part.value.length);
    }
    return parts;
  },

  // Reports whether the bytes are the file that was built.
  async intact(bytes, file) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return btoa(String.fromCharCode(...digest)) === file.hash;
  },

  // Caches bytes that are intact, marked as such. It is always a new response, as
  // one that came by a redirect cannot answer a navigation.
  async store(cache, file, bytes, headers) {
    // WebKit can lose an entry that is put over another, and report success.
    if (await files.holds(cache, file)) return;
    await cache.delete(file.url);
    const response = new Response(bytes, { headers: file.url.endsWith(".wasm") ? files.wasmType : headers });
    response.headers.set("Game2048-Checked", "yes");
    return cache.put(file.url, response);
  },

  // Reports whether a cache has a file from `store`.
  async holds(cache, file) {
    const stored = await cache.match(file.url);
    return stored !== undefined && files.checked(stored);
  },

  // Reports whether a response is one that `store` made.
  checked: (response) => response.headers.has("Game2048-Checked"),
};
