/** Links that other devices can open, and their QR codes. */

import { h } from "./dom.js";

/** @typedef {{addresses: string[], needs_key: boolean, phones: boolean}} Server */

/** @returns {Promise<Server>} */
export async function aboutServer() {
  try {
    const response = await fetch("/api/server", { signal: AbortSignal.timeout?.(3000) });
    if (response.ok) return await response.json();
  } catch {}
  return { addresses: [], needs_key: false, phones: false };
}

let chosen = "";

/** Use another of the server's addresses in links from now on. @param {string} address */
export function useAddress(address) {
  chosen = address;
}

/** Loaded once, before any importer runs, so that no link is ever made with `localhost` by mistake. */
export const server = await aboutServer();

/** `joinLink("play", token)`, or `joinLink("", code)` for the lobby. @param {string} page @param {string} [token] */
export function joinLink(page, token) {
  const address = chosen || server.addresses[0] || location.origin;
  return `${address}/${page.replace(/^\//, "")}${token ? `#${token}` : ""}`;
}

/** An image that fills in when the server has drawn it. @param {import("./table.js").Table} table @param {string} text */
export function qr(table, text, alt = "QR code") {
  const image = h("img", { class: "qr", alt });
  const init = {
    method: "POST",
    body: JSON.stringify({ text }),
    headers: { "content-type": "application/json" },
  };
  /** @param {number} tries */
  async function draw(tries) {
    const response = await table.fetch("/api/qr", init).catch(() => null);
    if (response?.ok) image.src = `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
    else if (tries) setTimeout(() => draw(tries - 1), 2500);
  }
  draw(20);
  return image;
}
