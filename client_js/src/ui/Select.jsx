/**
 * @template T
 * @param {{label: string, value: T, choices: readonly T[], text: (choice: T) => string,
 *   onChange: (choice: T) => void}} props
 */
export function Select({ label, value, choices, text, onChange }) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={String(value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex])}
      >
        {choices.map((choice) => (
          <option key={String(choice)} value={String(choice)}>
            {text(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
