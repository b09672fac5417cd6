import { renderSVG } from "uqr";

/**
 * Drawn here, since the server's QR codes would show it the link.
 * @param {string} link
 */
export const qrPicture = (link) =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { ecc: "M", border: 4 }))}`;
