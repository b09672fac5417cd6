import { Stored } from "../client/storage/stored.js";

/** @type {Stored<boolean>} */
const wasFetched = new Stored("has_typeface", (value) => value === true);

/** A browser fetches the typeface only once some text is set in it, which this class does. */
export function showTypeface() {
  document.documentElement.classList.add("with-typeface");
  document.fonts.addEventListener("loadingdone", () => wasFetched.write(true), { once: true });
}

/** From the browser's cache it costs nothing, and the first screen need not change its look. */
export function showCachedTypeface() {
  if (wasFetched.read()) showTypeface();
}
