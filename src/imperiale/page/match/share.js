/** Handing a link to another device: as a QR code, through the clipboard, or by the system's own sharing. */

import { button, icon } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { loadImage } from "../shell/host.js";
import { notify } from "../shell/notices.js";
import { say } from "../shell/words.js";

const QR_PIXELS = 176;

/**
 * The clipboard's own interface exists only over HTTPS, and a home network has plain HTTP.
 * @param {HTMLInputElement} field
 */
async function copy(field) {
  field.select();
  const written = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  notify(
    written || document.execCommand("copy")
      ? say("The link is copied.")
      : say("Copy the selected link by hand."),
  );
}

/**
 * @param {string} link
 * @param {string} qrRoute
 */
export function shareBox(link, qrRoute) {
  const field = h("input", {
    type: "text",
    readonly: true,
    value: link,
    "aria-label": say("Link"),
  });
  field.addEventListener("focus", () => field.select());
  // Closing the system's sheet rejects the promise, and is no failure.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return h(
    "div",
    { class: "share stack tight" },
    loadImage(h("img", { alt: say("The link as a QR code"), width: QR_PIXELS, height: QR_PIXELS }), qrRoute),
    field,
    h(
      "div",
      { class: "actions" },
      button([icon("copy"), say("Copy the link")], () => copy(field), { look: "primary" }),
      "share" in navigator && button([icon("share"), say("Share")], share),
    ),
  );
}

/** @param {import("../wire.js").TableInfo} table */
export function linkBox({ id, link, link_note }) {
  return h(
    "div",
    { class: "stack tight", "data-invite": link },
    shareBox(link, `tables/${id}/qr.svg`),
    link_note && h("p", { class: "note" }, link_note),
  );
}
