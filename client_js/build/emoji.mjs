// A picture for each emoji that the source names, from Microsoft's Fluent Emoji.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji}(?=\uFE0F)/gu;

const { chars, icons } = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat");

/** @returns {[string, string][]} Each one's code point in hex, and its SVG. */
export function emojiPictures() {
  const scripts = readdirSync(SOURCE, { recursive: true }).filter((name) => /\.jsx?$/.test(name));
  const text = scripts.map((name) => readFileSync(join(SOURCE, name), "utf8")).join();
  return [...new Set(text.match(EMOJI))].sort().map((emoji) => {
    const point = emoji.codePointAt(0).toString(16);
    const icon = icons.icons[chars[point]];
    if (!icon) throw new Error(`There is no picture of ${emoji}. Choose another emoji.`);
    return [
      point,
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${icon.body}</svg>`,
    ];
  });
}
