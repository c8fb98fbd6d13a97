// Plays ready-made sounds. Nothing ever waits on it, and it is silent when it cannot play.
import { downloadAs, prefetch } from "./downloads.js";

// The effects have next to nothing above 16 kHz, so a higher rate would only take memory.
const EFFECT_RATE = 32000;
// The music is soft, and at half the rate it takes half the memory.
const MUSIC_RATE = 22050;
const MUSIC_VOLUME = 0.7;
const FADE_SECONDS = 1.2;
const AUDIBLE = 0.002;
// A sound asked for just after a gesture may start before the context reports that it is running.
const WAKING_MS = 300;
// A context whose time has stood still this long after a gesture is stuck.
const STUCK_MS = 1000;

/** @type {WeakMap<AudioContext, AudioNode>} */
const limiters = new WeakMap();

/** Many specials can fire at once, and together they would clip. @param {AudioContext} context */
function outputOf(context) {
  let limiter = limiters.get(context);
  if (!limiter) {
    limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
    limiter.connect(context.destination);
    limiters.set(context, limiter);
  }
  return limiter;
}

export class Speaker {
  constructor() {
    /** @type {Map<string, { buffer: AudioBuffer, start: number }>} */
    this.sounds = new Map();
    /** @type {AudioContext | undefined} */
    this.context = undefined;
    /** @type {{ at: number, time: number } | undefined} */
    this.woken = undefined;
    /** @type {Track | undefined} */
    this.track = undefined;
    /** @type {AudioBufferSourceOptions | undefined} */
    this.loop = undefined;
    /** @type {(() => void) | undefined} */
    this.fadeOut = undefined;
    // Ambient audio mixes with the player's podcast instead of stopping it.
    if (navigator.audioSession) navigator.audioSession.type = "ambient";
    // Only these count as gestures on iOS. They stay armed, since a call can stop sound again.
    for (const type of ["pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => this.wake(), { capture: true });
    }
    addEventListener("online", () => this.loop || this.setMusic(this.track));
    document.addEventListener("visibilitychange", () => {
      this.woken = undefined;
      (document.hidden ? this.context?.suspend() : this.context?.resume())?.catch(() => {});
    });
  }

  /** @param {Record<string, string>} files */
  async load(files) {
    if (!window.AudioContext) return;
    const missing = Object.entries(files).filter(([name]) => !this.sounds.has(name));
    const loads = missing.map(async ([name, file]) => {
      // Kept, so that it can be decoded again with no network.
      prefetch(file);
      const buffer = await this.fetch(file, EFFECT_RATE);
      // MP3 pads the start with silence, which some browsers trim and some do not.
      const first = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > AUDIBLE);
      this.sounds.set(name, { buffer, start: Math.max(0, first / buffer.sampleRate - 0.002) });
    });
    await Promise.all(loads);
  }

  /** A decoded sound is fifteen times the size of its file. @param {string[]} names */
  keepOnly(names) {
    for (const name of [...this.sounds.keys()]) if (!names.includes(name)) this.sounds.delete(name);
  }

  /** @param {Track | undefined} track */
  async setMusic(track) {
    if (!window.AudioContext) return;
    this.track = track;
    // Only tracks that have been heard are kept for offline play, so a missing one is no error.
    const buffer = track && (await this.fetch(track.file, MUSIC_RATE).catch(() => undefined));
    // The switch may have been flipped again while it loaded.
    if (track !== this.track) return;
    this.loop = track &&
      buffer && { buffer, loop: true, loopStart: track.start, loopEnd: track.end };
    this.fadeToLoop();
  }

  fadeToLoop() {
    const { context, loop } = this;
    this.fadeOut?.();
    this.fadeOut = undefined;
    if (!context || !loop) return;
    const source = new AudioBufferSourceNode(context, loop);
    const volume = new GainNode(context, { gain: 0 });
    source.connect(volume).connect(outputOf(context));
    volume.gain.setTargetAtTime(MUSIC_VOLUME, context.currentTime, FADE_SECONDS / 3);
    source.start(0, loop.loopStart);
    this.fadeOut = () => {
      volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 8);
      source.stop(context.currentTime + FADE_SECONDS);
    };
  }

  /** @param {string} file @param {number} rate */
  fetch(file, rate) {
    // Making a context takes several frames, which the first tap should not have to pay for.
    this.context ??= new AudioContext();
    const decoder = new OfflineAudioContext(1, 1, rate);
    return downloadAs(file, async (content) =>
      decoder.decodeAudioData(await content.arrayBuffer()),
    );
  }

  /** @param {string} name */
  play(name) {
    const { context, woken } = this;
    const sound = this.sounds.get(name);
    const isWaking = woken && performance.now() - woken.at < WAKING_MS;
    // Sounds started on a stopped context would all burst out together later.
    if (!context || !sound || !(context.state === "running" || isWaking)) return;
    const source = new AudioBufferSourceNode(context, { buffer: sound.buffer });
    source.connect(outputOf(context));
    source.start(0, sound.start);
  }

  wake() {
    if (!window.AudioContext) return;
    const now = performance.now();
    const { context, woken } = this;
    const hasStood = woken && context?.currentTime === woken.time;
    if (context && (context.state === "closed" || (hasStood && now - woken.at > STUCK_MS))) {
      context.close().catch(() => {});
      this.context = this.fadeOut = undefined;
    }
    const isFresh = !this.context;
    this.context ??= new AudioContext();
    if (isFresh) this.fadeToLoop();
    if (isFresh || !hasStood) this.woken = { at: now, time: this.context.currentTime };
    if (this.context.state !== "running") this.context.resume().catch(() => {});
  }
}
