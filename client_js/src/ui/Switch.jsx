/** @param {{label: string, on: boolean, onChange: (on: boolean) => void}} props */
export function Switch({ label, on, onChange }) {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      {label}
    </label>
  );
}
