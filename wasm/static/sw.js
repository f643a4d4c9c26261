// Serves one whole version of the site from a cache. The site builder puts
// `page` and `precached` in front: the files of a version, as {url, size, hash}.

importScripts("files.js");

const coachFiles = [build.worker, ...Object.values(build.weights)];
const absolute = (url) => new URL(url, location.href).href;

// Stores a file from the nearest source that has it intact.
async function keep(cache, file) {
  if (await files.holds(cache, file)) return;
  const sources = [() => caches.match(file.url), () => fetch(file.url), () => fetch(file.url, { cache: "reload" })];
  for (const source of sources) {
    const response = await source();
    const bytes = response?.ok && (await response.arrayBuffer().catch(console.info));
    if (bytes && (await files.intact(bytes, file))) return files.store(cache, file, bytes, response.headers);
  }
  throw new Error(`${file.url} is missing or damaged`);
}

// A file's address without the part that changes with its content.
const plainName = (url) => absolute(url).replace(/\.\w+(\.\w+)$/, "$1");

// Stores this version of each of the coach's files that the player has used.
async function keepCoach() {
  if (!(await caches.has(files.coachCache))) return;
  const coach = await caches.open(files.coachCache);
  const used = (await coach.keys()).map((request) => plainName(request.url));
  await Promise.all(coachFiles.filter((file) => used.includes(plainName(file.url))).map((file) => keep(coach, file)));
}

// Stores this version. The page goes in last: a cache that holds it is complete.
async function install() {
  const cache = await caches.open(files.versionCache);
  await Promise.all([...precached.map((file) => keep(cache, file)), keepCoach()]);
  await keep(cache, page);
}

const cachedPage = () => caches.match(page.url, { cacheName: files.versionCache });

// Deletes the versions that no open page runs and, once they are all gone, their coach.
async function prune() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(files.prefix) && name !== files.versionCache && name !== files.coachCache,
  );
  if (registration.installing || registration.waiting) return;
  const { held } = await navigator.locks.query();
  const unused = others.filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
  if (unused.length < others.length || !(await caches.has(files.coachCache))) return;
  const coach = await caches.open(files.coachCache);
  for (const request of await coach.keys()) {
    if (!coachFiles.some((file) => absolute(file.url) === request.url)) await coach.delete(request);
  }
}

// Runs when a page has started. Another site on this origin may have cleared every cache,
// or the browser may have lost a file.
async function tidy() {
  await install();
  await prune();
}

// Other files have their content in their names, so the cache of any version can answer.
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [page.url, "index.html"].map(absolute).includes(origin + pathname);
  return (await (isPage ? cachedPage() : caches.match(request))) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
