/** @import { Challenge } from "../../client/protocol.js" */
import { withCode } from "../../client/links.js";
import { t } from "../../ui/text/translate.js";

/**
 * The `path` to send to others. In a private lobby, a `note` says whom it lets in.
 * @typedef {{path: string, admits: boolean, note: string | null}} Invitation
 */

/**
 * A link that an owner sends to relatives lets them into a private lobby. One for a class never
 * does, since it goes to every child's home.
 * @param {Pick<Challenge, "code" | "is_homework">} challenge
 * @param {{isPrivate: boolean, isClass: boolean, code?: string | null}} lobby Only owners know its code.
 * @returns {Invitation}
 */
export function invitationTo(challenge, { isPrivate, isClass, code }) {
  const admits = isPrivate && !isClass && !challenge.is_homework && Boolean(code);
  const whom = admits ? "admits" : isClass ? "pupils" : "members";
  const path = withCode(`c/${challenge.code}`, admits ? code : null);
  return { path, admits, note: isPrivate ? t(`challenge_link.${whom}`) : null };
}
