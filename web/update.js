// Installs the service worker, and moves this page to a new release between runs.

/** A crashed page has no run to lose either, and a new release may be its cure. */
const BETWEEN_RUNS = '[data-screen="home"], [data-screen="crash"]';

/**
 * Acts once, as soon as the page shows an element that matches.
 * @param {string} selector
 * @param {() => void} act
 */
function whenShown(selector, act) {
  const check = () => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    act();
  };
  const observer = new MutationObserver(check);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-screen"] });
  check();
}

/** @param {ServiceWorkerContainer} workers */
async function keepUpToDate(workers) {
  const script = new URL("./sw.js", location.href).href;
  // An app in a parent folder may control this page until our own worker is installed.
  const isControlled = () => workers.controller?.scriptURL === script;

  // Each tab reloads when it is ready. One in mid-run loses nothing by the wait, because the app
  // fetches nothing once it has started.
  let wasControlled = isControlled();
  workers.addEventListener("controllerchange", () => {
    if (wasControlled) whenShown(BETWEEN_RUNS, () => location.reload());
    wasControlled = isControlled();
  });

  // The worker's downloads should not compete with the page's own.
  await new Promise((resolve) => whenShown("[data-screen]", () => resolve(undefined)));
  const registration = await workers.register(script, { updateViaCache: "none" });
  const offerTakeOver = () => {
    if (registration.waiting) whenShown(BETWEEN_RUNS, () => registration.waiting?.postMessage("take-over"));
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerTakeOver);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerTakeOver();

  // An installed app can live for weeks without the navigation that makes a browser look for itself.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => console.info("Zanku cannot look for updates now."));
  });
}

// Without a worker, as over plain HTTP or in some private windows, the app still plays online.
keepUpToDate(navigator.serviceWorker).catch((error) => console.info("Zanku will not work offline here:", error));
