import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Field, Select } from '../../parts/field.js';
import { client, server } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';

const BY_DATE = 'date';
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Chooses the `whole`, or what changed since an earlier export or a day. */
export function ExportSince({
  bank,
  whole,
  onChange,
}: {
  bank: string;
  whole: string;
  onChange(since: string | undefined): void;
}): VNode {
  const [choice, setChoice] = useState('');
  const past = useLoad(bank, () => client().exports.list(bank));
  const titleOf = (format: string): string => server().exportFormats.find(({ id }) => id === format)?.title ?? format;
  const earlier = (past.value?.exports ?? []).map(({ id, format, createdAt }): [string, string] => [
    id,
    `Changed since the ${titleOf(format)} export of ${WHEN.format(new Date(createdAt))}`,
  ]);
  const choose = (chosen: string): void => {
    setChoice(chosen);
    onChange(chosen && chosen !== BY_DATE ? chosen : undefined);
  };
  return (
    <div class="fields">
      <Select
        label="Which items"
        value={choice}
        choices={[['', whole], ...earlier, [BY_DATE, 'Changed since a day']]}
        onChange={choose}
      />
      {choice === BY_DATE && (
        <Field label="From the start of">
          {(named) => (
            <input
              {...named}
              type="date"
              required
              max="9999-12-31"
              // With a time and no zone, it is the browser's own midnight.
              onChange={({ currentTarget: { value } }) =>
                onChange(value ? new Date(`${value}T00:00`).toISOString() : undefined)
              }
            />
          )}
        </Field>
      )}
    </div>
  );
}
