// How to read a file of responses, where the file itself does not show it.
import type { VNode } from 'preact';
import { ApiError, type ResponseOptions } from '../../../client/index.js';
import { Checkbox, Select, TextField } from '../../parts/field.js';
import { messageOf } from '../../words.js';

const CELLS: [value: NonNullable<ResponseOptions['cells']> | '', text: string][] = [
  ['', 'Work it out'],
  ['letters', 'Letters: A, B, C'],
  ['texts', "The options' own words"],
  ['from-1', 'Numbers, where 1 is the first option'],
  ['from-0', 'Numbers, where 0 is the first option'],
  ['scores', 'Scores: 1 is right, 0 is wrong'],
  ['ids', "The options' ids"],
];
const LABELS: Record<string, string> = {
  cells: 'The cells hold',
  form: 'Where no form is given, it is',
  numbered: 'Headings such as Q1 are',
  printedBy: 'The forms were printed',
  sheet: 'Sheet',
};

/** The label of the control that would settle this error. */
export function controlFor(error: unknown): string | undefined {
  return error instanceof ApiError ? LABELS[error.problem.errors?.[0]?.field ?? ''] : undefined;
}

/** The server's last sentence names a flag, and here a control stands for that. */
export function inPageWords(error: unknown): unknown {
  const control = controlFor(error);
  if (!control) return error;
  const message = messageOf(error);
  return new Error(
    `${message.slice(0, message.lastIndexOf('. ') + 1)} Answer "${control}" above, and analyse it again.`,
  );
}

export function ResponseChoices(props: {
  options: ResponseOptions;
  open: boolean;
  /** Those of a stored test. */
  forms?: string[];
  onChange(options: ResponseOptions): void;
}): VNode {
  const { options, forms } = props;
  const change = (changes: Record<string, unknown>): void =>
    props.onChange(Object.fromEntries(Object.entries({ ...options, ...changes }).filter(([, value]) => value)));
  return (
    <details open={props.open || undefined}>
      <summary>How to read it</summary>
      <div class="stack">
        <Select
          label={LABELS.numbered ?? ''}
          value={options.numbered ? 'numbers' : options.byId ? 'ids' : ''}
          choices={[
            ['', 'Work it out'],
            ['numbers', 'Numbers on the printed test'],
            ['ids', "Items' ids"],
          ]}
          onChange={(value) => change({ numbered: value === 'numbers', byId: value === 'ids' })}
        />
        <Select
          label={LABELS.cells ?? ''}
          value={options.cells}
          choices={CELLS}
          onChange={(cells) => change({ cells })}
        />
        {forms && forms.length > 1 && (
          <Select
            label={LABELS.form ?? ''}
            value={options.form}
            choices={[['', 'Not known'], ...forms.map((form): [string, string] => [form, `Form ${form}`])]}
            onChange={(form) => change({ form })}
          />
        )}
        {!forms && (
          <Select
            label={LABELS.printedBy ?? ''}
            value={options.printedBy}
            choices={[
              ['', 'Work it out'],
              ['current', 'By this version of Itemwright'],
              ['0.1', 'Before the upgrade from 0.1'],
            ]}
            onChange={(printedBy) => change({ printedBy })}
          />
        )}
        <TextField
          label={LABELS.sheet ?? ''}
          hint="Its name. Leave it empty for every sheet that has responses."
          value={options.sheet ?? ''}
          onChange={(sheet) => change({ sheet })}
        />
        <Checkbox checked={!!options.anotherClass} onChange={(anotherClass) => change({ anotherClass })}>
          This is another class, even if it looks like one that was added
        </Checkbox>
      </div>
    </details>
  );
}
