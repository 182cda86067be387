import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Named {
  id: string;
  'aria-describedby'?: string;
}

export function Field(props: { label: string; hint?: string; children: (named: Named) => ComponentChildren }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children({ id, 'aria-describedby': props.hint && `${id}-hint` })}
      {props.hint && <small id={`${id}-hint`}>{props.hint}</small>}
    </div>
  );
}

interface SelectProps {
  label: string;
  value: string | undefined;
  choices: [value: string, text: string][];
  onChange(value: string): void;
}

/** A value from a link is shown even when it is not among the choices. */
export function Select({ label, value = '', choices, onChange }: SelectProps): VNode {
  const all = choices.some(([one]) => one === value) ? choices : [...choices, [value, value]];
  return (
    <Field label={label}>
      {(named) => (
        <select {...named} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {all.map(([one, text]) => (
            <option key={one} value={one}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox(props: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}

interface TextFieldProps {
  label: string;
  hint?: string;
  placeholder?: string;
  /** The id of a list of suggestions. */
  list?: string;
  number?: { min: number; max?: number; step?: 'any' };
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, hint, number, list, onChange, ...rest }: TextFieldProps): VNode {
  return (
    <Field label={label} hint={hint}>
      {(named) => {
        const props = {
          ...named,
          ...rest,
          onInput: (event: Event): void => onChange((event.target as HTMLInputElement).value),
        };
        return number ? <input type="number" {...props} {...number} /> : <input type="text" {...props} list={list} />;
      }}
    </Field>
  );
}
