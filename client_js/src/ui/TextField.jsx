/** @import { InputHTMLAttributes } from "preact" */
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A labelled line to type in. Any other prop goes to its `input`.
 * @param {{label: string, value: string, onChange: (value: string) => void, focus?: boolean}
 *   & Pick<InputHTMLAttributes<HTMLInputElement>, "dir" | "placeholder" | "onBlur"
 *   | "autocomplete" | "autocapitalize" | "autocorrect" | "spellcheck">} props
 */
export function TextField({ label, onChange, focus, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => void (focus && input.current?.focus()), [focus]);
  return (
    <label class="field">
      <span>{label}</span>
      <input ref={input} onInput={(event) => onChange(event.currentTarget.value)} {...rest} />
    </label>
  );
}
