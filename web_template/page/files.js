// Handing files to the player and taking them back. Both must be called from a tap or a key.
import { _ } from "./messages.js";
import { isCancelled } from "./sharing.js";

const DOWNLOAD_GRACE_MS = 60_000;
// Safari loses the choice if the picker is collected while it is open, so there is one for good.
const picker = Object.assign(document.createElement("input"), { type: "file" });

/**
 * @param {string} name @param {string} text @param {string} type
 * @returns {Promise<"downloaded" | "sent" | "cancelled">}
 */
export async function saveFile(name, text, type) {
  const file = new File([text], name, { type });
  // In a Home Screen app on iOS, a download may open with no way back, or save nothing.
  if (navigator.standalone && navigator.share) {
    try {
      await navigator.share({ files: [file] });
      return "sent";
    } catch (error) {
      if (isCancelled(error)) return "cancelled";
      throw new Error(_("This device would not share the file."));
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  return "downloaded";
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
