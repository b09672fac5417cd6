import { Emoji } from "../../ui/Emoji.jsx";
import "./PictureChoices.css";

/**
 * One of a few, as tiles with pictures. Only the chosen one's line about it is shown.
 * @template {string} T
 * @param {{label: string, value: T | undefined, pictures: Record<T, string>,
 *   text: (choice: T) => [string, string], onChange: (choice: T) => void, about?: string}} props
 *   `about` takes the place of that line.
 */
export function PictureChoices({ label, value, pictures, text, onChange, about }) {
  const choices = /** @type {T[]} */ (Object.keys(pictures));
  return (
    <fieldset class="picture-options" aria-label={label}>
      <div data-count={choices.length}>
        {choices.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name={label}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            <Emoji of={pictures[choice]} />
            <b>{text(choice)[0]}</b> <span class="spoken">{text(choice)[1]}</span>
          </label>
        ))}
      </div>
      <p class="soft">{about ?? (value && text(value)[1])}</p>
    </fieldset>
  );
}
