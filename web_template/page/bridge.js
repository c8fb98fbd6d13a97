// The module that Python imports as `page`. Its other half is game/hosts/web.py.
import { Speaker } from "./audio.js";
import { readDevice, setFullscreen, watchDevice } from "./device.js";
import { chooseFile, saveFile } from "./files.js";
import { FirstScreen } from "./first-screen.js";
import { FrameLoop } from "./frames.js";
import { listen } from "./input.js";
import { install, installing, protectStorage } from "./installing.js";
import { _ } from "./messages.js";
import { Mirror } from "./mirror.js";
import { BackButton, linkParameters } from "./navigation.js";
import { Offline } from "./offline.js";
import { Painter } from "./painter.js";
import { forgetSnapshot, keepSnapshot } from "./python.js";
import { askToNotify, canNotify, hour, notify, today, watchForNewDay } from "./reminders.js";
import { hasServer, request } from "./server.js";
import { address, share } from "./sharing.js";
import { Sprites } from "./sprites.js";
import { readStored, removeStored, storedSave, writeStored } from "./storage.js";
import { Tidier } from "./tidier.js";

/**
 * @typedef {object} Python
 * @property {import("pyodide/ffi").PyBuffer} buffer The draw list, and then the zoom.
 * @property {(now: number) => number} frame Fills the buffer; returns the wait for the next.
 * @property {(kind: string, fields: string, now: number) => boolean} handle
 * @property {(content: Uint8Array | undefined, now: number) => void} receiveFile
 */

/**
 * The last resort, for when Python cannot even show its own crash screen.
 * @param {string} details
 */
export function giveUp(details) {
  console.error(details);
  forgetSnapshot();
  const cause = details.trim().split("\n").pop();
  window.loadingScreen.fail(
    _("The game stopped ({cause}). Your last save is safe.", { cause }),
    () => saveFile("gem-cascade-save.json", storedSave(), "application/json"),
  );
}

/**
 * @param {import("./packs.js").Packs} packs
 * @param {import("./lettering.js").Lettering} lettering
 * @param {import("./languages.js").Languages} languages
 * @param {Promise<unknown>} art Settles once the first screen's sprites and fonts are in.
 */
export function createBridge(packs, lettering, languages, art) {
  const { manifest } = packs;
  /** @type {Python | undefined} */
  let python;
  /** @type {string[]} */
  const marks = [];

  /** @template T @param {(python: Python) => T} call */
  function withPython(call) {
    try {
      return python && call(python);
    } catch (error) {
      python = undefined;
      offline.allowUpdate(false);
      giveUp(String(error));
    }
  }

  /** @type {Send} */
  function send(kind, fields) {
    frames.request();
    const now = performance.now() / 1000;
    return withPython(({ handle }) => handle(kind, JSON.stringify(fields), now)) ?? false;
  }

  /** @param {Python} python @param {number} now @param {number} sharpness */
  function drawFrame({ frame, buffer }, now, sharpness) {
    const wait = frame(now);
    const view = buffer.getBuffer("f32");
    let changed;
    try {
      const list = /** @type {Float32Array} */ (view.data);
      if (!firstScreen.isOver) firstScreen.handOver(list);
      changed = painter.paint(list, sharpness);
    } finally {
      view.release();
    }
    if (changed === undefined) return { wait, changed: 0 };
    tidier.afterFrame();
    for (const name of marks.splice(0)) {
      performance.mark(name);
      if (name !== "playable") continue;
      window.loadingScreen.hide();
      offline.start(keepSnapshot);
      queueMicrotask(() => firstScreen.actOnTap());
    }
    return { wait, changed };
  }

  const frames = new FrameLoop((...frame) => withPython((game) => drawFrame(game, ...frame)));
  const painter = new Painter(new Sprites(packs), lettering, () => frames.request());
  const tidier = new Tidier(painter);
  const mirror = new Mirror(send);
  const backButton = new BackButton(send);
  const speaker = new Speaker();
  const offline = new Offline();
  const firstScreen = new FirstScreen(painter, packs, languages);
  // The game can do without it, and reports whatever file it cannot do without.
  firstScreen.show(art).catch((error) => console.warn(`No first screen: ${error}`));

  return {
    /**
     * @param {Python["buffer"]} buffer
     * @param {Python["frame"]} frame
     * @param {Python["handle"]} handle
     * @param {Python["receiveFile"]} receiveFile
     */
    attach(buffer, frame, handle, receiveFile) {
      python = { buffer, frame, handle, receiveFile };
      listen(send, mirror);
      watchDevice(send, (device) => painter.resize(device));
      watchForNewDay(send);
      frames.start();
    },
    device: () => JSON.stringify(readDevice()),
    query: () =>
      JSON.stringify({
        ...Object.fromEntries(linkParameters()),
        lang: window.loadingScreen.linkedLanguage,
      }),
    manifest: () => JSON.stringify(manifest),
    requestFrame: () => frames.request(),
    measure: lettering.measure.bind(lettering),
    newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    showMirror: mirror.show.bind(mirror),
    showLocation: backButton.showLocation.bind(backButton),
    /** Held until the frame is painted. @param {string} name */
    mark: (name) => marks.push(name),
    hour,
    today,
    loadCode: packs.loadCode.bind(packs),
    /** @param {string} pack */
    loadArt: (pack) => art.then(() => packs.loadArt(pack)),
    /** @param {string[]} wanted */
    keepArt(...wanted) {
      if (packs.keepArt(wanted)) tidier.soon();
      speaker.keepOnly(wanted.flatMap((pack) => Object.keys(manifest.sounds[pack] ?? {})));
    },
    /** Memory stands in where there is no service worker. @param {string} pack */
    prefetch(pack) {
      offline.isStored.then((isStored) => isStored || packs.prefetch(pack));
    },
    preferredLanguages: () => JSON.stringify(navigator.languages),
    loadNameFonts: languages.loadNameFonts.bind(languages),
    loadLanguage: languages.load.bind(languages),
    /** @param {string} tag */
    catalogue: (tag) => languages.catalogues.get(tag),
    /** @param {string} tag */
    showLanguage(tag) {
      languages.show(tag);
      offline.keepLanguage(tag);
    },
    dropLinkedLanguage: backButton.dropLinkedLanguage.bind(backButton),
    allowUpdate: offline.allowUpdate.bind(offline),
    installing,
    install,
    protectStorage,
    /** @param {string} pack */
    loadSounds: (pack) => speaker.load(manifest.sounds[pack] ?? {}),
    /** @param {string} track */
    setMusic: (track) => speaker.setMusic(manifest.tracks[track]),
    play: speaker.play.bind(speaker),
    /** @param {number} milliseconds */
    vibrate(milliseconds) {
      // Before the first tap it is refused, with an error in the console.
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(milliseconds);
    },
    setFullscreen,
    address,
    share,
    hasServer,
    request,
    canNotify,
    askToNotify,
    notify,
    saveFile,
    /** @param {number} sizeLimit */
    chooseFile(sizeLimit) {
      chooseFile(sizeLimit, (content) => {
        frames.request();
        withPython(({ receiveFile }) => receiveFile(content, performance.now() / 1000));
      });
    },
    readStored,
    writeStored,
    removeStored,
    /** @param {string} details */
    report: (details) => console.error(details),
    reload: backButton.reload.bind(backButton),
    giveUp,
  };
}
