// Lets a hosted page be put on a home screen, and play with no network. A page on disk needs neither.
(() => {
  const isHosted = location.protocol.startsWith("http") && /\/(index\.html)?$/.test(location.pathname);
  if (!isHosted) return;
  for (const [rel, href] of [["manifest", "manifest.json"], ["apple-touch-icon", "icon-192.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // The host may have the page alone, which then still plays.
  navigator.serviceWorker?.register("worker.js").catch(() => {});

  // Firefox asks the player, so a mere visitor is not troubled with this.
  const keepStorage = () => navigator.storage?.persist?.();
  addEventListener("appinstalled", keepStorage);
  if (matchMedia("(display-mode: standalone)").matches) keepStorage();
})();
