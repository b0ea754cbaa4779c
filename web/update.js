// Installs the service worker, says whether the app is ready offline, and moves to a new release between runs.

/** A crashed page has no run to lose either, and a new release may be its cure. */
const BETWEEN_RUNS = '[data-screen="home"]:not(.splash), [data-screen="crash"]';

/** How long the first screen has the connection and the processor to itself. */
const HEAD_START_MS = 1000;

const WORKER = new URL("./sw.js", location.href).href;

/**
 * An app in a parent folder may control this page until our own worker is installed.
 * @param {ServiceWorker | null} worker
 */
function isOurs(worker) {
  return worker?.scriptURL === WORKER;
}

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
  observer.observe(document.documentElement, { subtree: true, childList: true, attributeFilter: ["data-screen", "data-downloading"] });
  check();
}

/**
 * Tells the app, which shows it under Your data.
 * @param {"ready" | "pending" | "unavailable"} state
 */
function reportOffline(state) {
  if (document.documentElement.dataset.offline === state) return;
  document.documentElement.dataset.offline = state;
  dispatchEvent(new Event("zanku-offline"));
}

/**
 * Each tab reloads when it is ready. One in mid-run loses nothing by the wait, because the app
 * fetches nothing after its second module, unless the player chooses another language.
 * @param {ServiceWorkerContainer} workers
 */
function reloadOnNewRelease(workers) {
  let wasControlled = isOurs(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (wasControlled) whenShown(BETWEEN_RUNS, () => location.reload());
    wasControlled = isOurs(workers.controller);
  });
}

/**
 * Follows each release that the browser installs. A worker gets past installing only with every file cached.
 * @param {ServiceWorkerRegistration} registration
 */
function follow(registration) {
  const review = () => {
    const { installing, waiting, active } = registration;
    const isInstalling = installing !== null && installing.state !== "redundant";
    reportOffline(isOurs(active) ? "ready" : waiting || isInstalling ? "pending" : "unavailable");
    if (waiting) whenShown(BETWEEN_RUNS, () => registration.waiting?.postMessage("take-over"));
    for (const worker of [installing, waiting]) if (worker) worker.onstatechange = review;
  };
  registration.onupdatefound = review;
  review();
}

/** @param {ServiceWorkerContainer} workers */
async function keepUpToDate(workers) {
  reportOffline(isOurs(workers.controller) ? "ready" : "pending");
  reloadOnNewRelease(workers);

  // The worker's downloads should not compete with the page's own, nor a new release remove a file that it still needs.
  await new Promise((resolve) => whenShown("[data-screen]:not(.splash)", () => setTimeout(resolve, HEAD_START_MS)));
  await new Promise((resolve) => whenShown('html:not([data-downloading]), [data-screen="crash"]', () => resolve(undefined)));

  const register = async () => {
    const registration = await workers.register(WORKER, { updateViaCache: "none" });
    follow(registration);
    return registration;
  };
  // An installed app can live for weeks without the navigation that makes a browser look for itself.
  // Registering again also retries a first install that failed.
  const lookAgain = () => register().then((registration) => registration.update()).catch(reportFailure);
  document.addEventListener("visibilitychange", () => document.hidden || lookAgain());
  addEventListener("online", lookAgain);
  await register();
}

/**
 * Without a worker, as over plain HTTP or in some private windows, the app still plays online.
 * @param {unknown} error
 */
function reportFailure(error) {
  console.info("Zanku cannot install a release for offline use now:", error);
  if (document.documentElement.dataset.offline !== "ready") reportOffline("unavailable");
}

keepUpToDate(navigator.serviceWorker).catch(reportFailure);
