// Hands text to the share sheet, or else to the clipboard. It must be called from a tap or a key.
import { _ } from "./messages.js";

/** The one given to the build, if any: on itch.io the page's own is a frame on a file host. */
export function address() {
  const given = document.querySelector("meta[name=gem-cascade-address]")?.getAttribute("content");
  return given || location.origin + location.pathname;
}

/** Whether the player closed the share sheet. @param {unknown} error */
export const isCancelled = (error) => error instanceof Error && error.name === "AbortError";

/** @param {string} text @returns {Promise<"sent" | "copied" | "cancelled">} */
export async function share(text) {
  if (navigator.share) {
    try {
      await navigator.share({ text });
      return "sent";
    } catch (error) {
      if (isCancelled(error)) return "cancelled";
    }
  }
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copyAsSelection(text);
  }
  return "copied";
}

/** Plain HTTP has no clipboard object, and a frame may be refused it. @param {string} text */
function copyAsSelection(text) {
  // Older Safari copies only a selection. One in a field would take the focus from the game.
  const holder = Object.assign(document.createElement("pre"), { id: "copied", textContent: text });
  document.body.append(holder);
  getSelection()?.selectAllChildren(holder);
  /** Without the page's styles. @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  holder.remove();
  if (!isCopied) throw new Error(_("This browser would not share or copy it."));
}
