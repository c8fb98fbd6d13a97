// Notifications while the page lives. Any browser may lack or refuse them, and that is no error.

// A timer set for midnight would run late by however long the device had slept.
const DATE_CHECK_MS = 60_000;

export function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function hour() {
  const now = new Date();
  return now.getHours() + now.getMinutes() / 60;
}

/** Wakes a hidden or still page when the date changes. @param {Send} send */
export function watchForNewDay(send) {
  let latest = today();
  setInterval(() => {
    if (today() === latest) return;
    latest = today();
    send("signal", { name: "new day" });
  }, DATE_CHECK_MS);
}

/** Android, and a Home Screen app on iOS, freeze a hidden page long before midnight. */
export function canNotify() {
  return "Notification" in window && !navigator.standalone && !/Android/.test(navigator.userAgent);
}

/** Must be called from a tap or a key. */
export async function askToNotify() {
  try {
    if (window.Notification?.permission === "default") await Notification.requestPermission();
  } catch {
    // The calendar entry does without it.
  }
}

/** @param {string} title @param {string} body */
export async function notify(title, body) {
  if (!document.hidden || window.Notification?.permission !== "granted") return;
  // Silent, since a day begins at midnight. The tag keeps several tabs to one notification.
  const options = { body, tag: "gem-cascade-daily-reward", silent: true };
  try {
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
    if (registration?.active) await registration.showNotification(title, options);
    else new Notification(title, options).onclick = () => window.focus();
  } catch {
    // Android shows them only through a service worker.
  }
}
