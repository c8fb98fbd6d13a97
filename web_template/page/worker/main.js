// The service worker. It takes over as soon as it holds a whole build, and goes on serving the
// earlier builds' files to the tabs that run them, so taking over interrupts nothing.
import { answerVisit, checkLivePage, keepPage } from "./front-page.js";
import { remindSuccessor, TAKE_OVER } from "./handover.js";
import { openTabs, ownFile, PAGE, worker } from "./scope.js";
import { dropOtherBuilds, fill, fillLanguage, fromAnyBuild, isListed, keep } from "./store.js";

worker.addEventListener("install", (event) => {
  const whole = keepPage().then(fill);
  event.waitUntil(whole.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  remindSuccessor(event);
  const { request } = event;
  const file = request.method === "GET" && ownFile(request.url);
  if (file === PAGE && request.mode === "navigate") {
    const page = answerVisit(request);
    event.respondWith(page);
    event.waitUntil(page.then(checkLivePage).catch(() => {}));
  } else if (file && file !== PAGE) {
    event.respondWith(fromAnyBuild(file).then((kept) => kept ?? download(file, event)));
  }
});

// A page names its build, and is told this one's and whether all of that is in the cache.
// Or it names its language, and is answered once that is there too.
worker.addEventListener("message", (event) => {
  if (event.data === TAKE_OVER) return void worker.skipWaiting();
  remindSuccessor(event);
  const isWhole = event.data.language
    ? fillLanguage(event.data.language).catch(() => {})
    : event.data === BUILD.id && tidy();
  const answer = async () => event.ports[0].postMessage({ id: BUILD.id, isWhole: await isWhole });
  event.waitUntil(answer());
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const show = async () => {
    const [tab] = await openTabs();
    await (tab?.focus() ?? worker.clients.openWindow(worker.registration.scope));
  };
  event.waitUntil(show());
});

/** @param {string} file @param {FetchEvent} event */
async function download(file, event) {
  const response = await fetch(event.request);
  if (isListed(file)) event.waitUntil(keep(file, response.clone()).catch(() => {}));
  return response;
}

/** A browser short of room, or a careless neighbour, may have emptied the cache. */
async function tidy() {
  try {
    await fill();
    await dropOtherBuilds();
    return true;
  } catch {
    return false;
  }
}
