import { renderSVG } from "uqr";

/**
 * Drawn on the page, since a link may hold a key that no request's address should.
 * @param {string} link
 */
export const qrPicture = (link) =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { ecc: "M", border: 4 }))}`;
