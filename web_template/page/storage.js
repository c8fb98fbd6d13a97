// localStorage. A text that Python already has is not handed over again: a long one is slow to copy.
import { site } from "./site.js";

const { JOURNAL_KEY, PROFILE_KEY } = site.constants;

/** @type {Map<string, string | null>} What Python last read or wrote under each key. */
const known = new Map();

/** @param {string} key @returns {string | null | true} True if it has not changed. */
export function readStored(key) {
  const text = localStorage.getItem(key);
  if (text === known.get(key)) return true;
  known.set(key, text);
  return text;
}

/** @param {string} key @param {string} text */
export function writeStored(key, text) {
  localStorage.setItem(key, text);
  known.set(key, text);
}

/** @param {string} key */
export function removeStored(key) {
  localStorage.removeItem(key);
}

/** The save with its journal, as game/progress/record.py reads it from a file. */
export function storedSave() {
  const save = localStorage.getItem(PROFILE_KEY) ?? "";
  const journal = localStorage.getItem(JOURNAL_KEY);
  return journal ? `${save.slice(0, -1)},"journal":${JSON.stringify(journal)}}` : save;
}
