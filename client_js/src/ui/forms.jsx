// The pieces of a form. Their styles are in forms.css and Choices.css.
/** @import { ComponentChildren, InputHTMLAttributes } from "preact" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./Choices.css";

/**
 * @template T
 * @typedef {{value: T, onChange: (value: T) => void}} Field
 */

/**
 * A form's values. `field` gives the props that tie an input to one of them.
 * @template {object} Values
 * @param {Values} initial
 */
export function useFields(initial) {
  const [values, setValues] = useState(initial);
  /** @type {<Name extends keyof Values>(name: Name) => Field<Values[Name]>} */
  const field = (name) => ({
    value: values[name],
    onChange: (value) => setValues((now) => ({ ...now, [name]: value })),
  });
  return { values, setValues, field };
}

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
 * @param {Field<string> & {label: string, type?: "search" | "date", focus?: boolean}
 *   & Pick<InputHTMLAttributes<HTMLInputElement>, "dir" | "placeholder" | "onBlur" | "inputMode"
 *   | "autocomplete" | "autocapitalize" | "autocorrect" | "spellcheck" | "min" | "max"
 *   | "onFocus" | "onClick">} props
 */
export function TextField({ label, onChange, focus, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => void (focus && input.current?.focus()), [focus]);
  const more = /** @type {InputHTMLAttributes<HTMLInputElement>} */ (rest);
  return (
    <label class="field">
      <span>{label}</span>
      <input ref={input} onInput={(event) => onChange(event.currentTarget.value)} {...more} />
    </label>
  );
}

/**
 * @template T
 * @param {Field<T> & {label: string, choices: readonly T[], text: (choice: T) => string}} props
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

/** @param {Field<boolean> & {label: ComponentChildren}} props */
export function Switch({ label, value, onChange }) {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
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
