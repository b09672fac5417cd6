// How the operator's settings read on the privacy page.
import { decimal } from "../../ui/text/translate.js";

const IN_A_DAY = { day: 1, hour: 24, minute: 1440, second: 86_400 };

/**
 * In the largest unit that it fills, such as "1 day" or "12 hours".
 * @param {number} days
 */
export function duration(days) {
  const units = Object.entries(IN_A_DAY);
  const [unit, count] = units.find(([, each]) => days * each >= 1) ?? units[units.length - 1];
  return decimal(days * count, {
    style: "unit",
    unit,
    unitDisplay: "long",
    minimumFractionDigits: 0,
  });
}

/**
 * Where a contact leads, if it is plainly an e-mail or https address and nothing more.
 * @param {string} contact
 */
export function linkTo(contact) {
  if (/^[\w.+-]+@[\w-]+(\.[\w-]+)+$/.test(contact)) return `mailto:${contact}`;
  return /^https:\/\/[\w-]+(\.[\w-]+)+(\/\S*)?$/.test(contact) ? contact : undefined;
}
