// Chromium stops the old worker to make way for a new one. A request at that moment starts the old
// one again, and the new one is then left waiting, for up to five minutes, unless it asks once more.
import { worker } from "./scope.js";

export const TAKE_OVER = "take over";
// Chromium heeds only one reminder, so it is kept for a lull, when it will not meet a request too.
const LULL_MS = 500;
let latest = 0;

/** For every event that can start this worker. @param {ExtendableEvent} event */
export function remindSuccessor(event) {
  if (!worker.registration.waiting) return;
  const own = ++latest;
  const lull = new Promise((resolve) => setTimeout(resolve, LULL_MS));
  const remind = () => own === latest && worker.registration.waiting?.postMessage(TAKE_OVER);
  event.waitUntil(lull.then(remind));
}
