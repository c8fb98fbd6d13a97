// Requests to the optional server. With none named in the page, nothing is ever sent.
import { _ } from "./messages.js";

const PATIENCE_MS = 20_000;
const address = document.querySelector("meta[name=gem-cascade-server]")?.getAttribute("content");

export const hasServer = () => Boolean(address);

/** @param {string} method @param {string} path @param {string} body @param {string} token */
export async function request(method, path, body, token) {
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  try {
    const response = await fetch(`${address?.replace(/\/?$/, "/")}${path}`, {
      method,
      headers,
      body: body || undefined,
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return { status: response.status, body: await response.text() };
  } catch {
    throw new Error(_("The server could not be reached."));
  }
}
