// The pieces of a form. Their styles are in forms.css.
/** @import { ComponentChildren, InputHTMLAttributes } from "preact" */
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A form that the page submits itself.
 * @param {{class: string, onSubmit: () => void, children: ComponentChildren}} props
 */
export function Form({ onSubmit, ...rest }) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onSubmit();
  }
  return <form onSubmit={submit} {...rest} />;
}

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

/** @param {{label: string, on: boolean, onChange: (on: boolean) => void}} props */
export function Switch({ label, on, onChange }) {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      {label}
    </label>
  );
}

/**
 * What is wrong with a form, beside it.
 * @param {{text: string}} props
 */
export function Problem({ text }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
