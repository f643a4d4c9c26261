// Takes from a page or a worker what it lacks on a plain http address.
() => {
  for (const type of [globalThis, globalThis.WorkerGlobalScope?.prototype ?? {}]) delete type.caches;
  delete globalThis.Navigator?.prototype.serviceWorker;
  delete Crypto.prototype.subtle;
};
