// Handing files to the player and taking them back. Both must be called from a tap or a key.

const DOWNLOAD_GRACE_MS = 60_000;
// Safari loses the choice if the picker is collected while it is open, so there is one for good.
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {string} name @param {string} text @param {string} type */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/**
 * @param {number} sizeLimit One byte more is read, so that the game can tell it was passed.
 * @param {(content: Uint8Array | undefined) => void} onChosen Given nothing if it cannot be read.
 */
export function chooseFile(sizeLimit, onChosen) {
  picker.value = "";
  picker.onchange = () =>
    picker.files?.[0]
      ?.slice(0, sizeLimit + 1)
      .arrayBuffer()
      .then(
        (content) => onChosen(new Uint8Array(content)),
        () => onChosen(undefined),
      );
  picker.click();
}
