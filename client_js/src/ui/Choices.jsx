import "./Choices.css";

/**
 * One of a few, each with a line about it.
 * @template {string} T
 * @param {{name: string, value: T | undefined, choices: readonly T[],
 *   text: (choice: T) => [string, string], onChange: (choice: T) => void}} props
 */
export function Choices({ name, value, choices, text, onChange }) {
  return (
    <div class="choices">
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={name}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          <b>{text(choice)[0]}</b>
          <small class="soft">{text(choice)[1]}</small>
        </label>
      ))}
    </div>
  );
}
