// Has the service worker keep the site's files, and says how that stands.

import { tell } from "./language.js";

const READY = tell("Ready to work offline.");
const FETCHING = tell("Fetching the rest, to work offline…");
const NEW_VERSION = tell("A new version is ready.");
const DID_NOT_ARRIVE = tell("Not ready to work offline: some files did not arrive. Reload to try again.");
const NOT_ALLOWED = tell("It cannot work offline here: that needs an https address, and no private window.");

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {ServiceWorkerRegistration} registration */
function showHowItStands({ installing, waiting, active }) {
  const isNewVersion = Boolean(waiting && active);
  let words = DID_NOT_ARRIVE;
  if (isNewVersion) words = NEW_VERSION;
  else if (active) words = READY;
  else if (installing || waiting) words = FETCHING;
  byId("offline").textContent = words;
  byId("use-new-version").hidden = !isNewVersion;
  byId("use-new-version").onclick = () => waiting?.postMessage("take over");
}

/** It waits for the first card, so as not to hold that up. */
export async function getReadyForOffline() {
  const address = new URL("../../service_worker.js", import.meta.url);
  const registration = await navigator.serviceWorker?.register(address).catch(() => null);
  if (!registration) {
    byId("offline").textContent = navigator.serviceWorker ? DID_NOT_ARRIVE : NOT_ALLOWED;
    return;
  }
  const follow = () => {
    for (const worker of [registration.installing, registration.waiting])
      worker?.addEventListener("statechange", () => showHowItStands(registration));
    showHowItStands(registration);
  };
  registration.addEventListener("updatefound", follow);
  follow();
}

// When a new version takes over, the old one's files go, so each tab loads again. Its parties are kept.
let controller = navigator.serviceWorker?.controller;
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (controller) location.reload();
  controller = navigator.serviceWorker.controller;
});
