import { root } from "../client/site.js";

/**
 * An emoji as a picture, since many projectors' computers have no font for it. The build makes a
 * picture of each one that the source names. Without a `label`, a screen reader passes over it.
 * @param {{of: string, label?: string}} props
 */
export function Emoji({ of, label = "" }) {
  const file = `${of.codePointAt(0)?.toString(16)}-${EMOJI_HASH}.svg`;
  return <img class="emoji" src={`${root}assets/${file}`} alt={label} draggable={false} />;
}
