import { Icon } from "./Icon.jsx";

/** @param {Parameters<typeof Icon>[0] & {label: string, onClick: () => void}} props */
export function IconButton({ shape, label, onClick }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon shape={shape} />
    </button>
  );
}
