import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportReport } from '../../../../../client/index.js';
import { Dialog } from '../../parts/dialog.js';
import { Field } from '../../parts/field.js';
import { Failure, Notice } from '../../parts/notice.js';
import { link } from '../../state/route.js';
import { client } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { count } from '../../words.js';

const MOST_NOTES_SHOWN = 10;

export function ImportDialog({ onClose, onImported }: { onClose(): void; onImported(): void }): VNode {
  const [report, setReport] = useState<ImportReport>();
  const { run, busy, error } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    run(async () => {
      setReport(undefined);
      setReport(await client().imports.create(`${form.get('bank')}`.trim(), form.get('file') as File));
      onImported();
    });
  };
  const notes = report?.items.filter(({ reason }) => reason) ?? [];
  return (
    <Dialog title="Import items" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label="File" hint="A Canvas package, Moodle XML, GIFT, Aiken, CSV or JSONL.">
          {(named) => <input {...named} type="file" name="file" required />}
        </Field>
        <Field label="Bank">{(named) => <input {...named} name="bank" required maxLength={100} />}</Field>
        <Failure title="Nothing was imported" error={error} />
        {report && (
          <Notice
            tone={report.skipped.length + notes.length > 0 ? 'warn' : 'good'}
            title={`${count(report.added, 'item')} added`}
            urgent
          >
            <p>
              {report.updated} updated and {report.unchanged} unchanged.{' '}
              {report.kept > 0 && `${count(report.kept, 'item')} kept as in the bank. `}
              <a href={link('banks', report.bank)}>Open the bank</a>
            </p>
            {report.skipped.map(({ place, reason }) => (
              <p>
                Skipped {place}: {reason}
              </p>
            ))}
            {notes.slice(0, MOST_NOTES_SHOWN).map(({ reason }) => (
              <p>{reason}</p>
            ))}
          </Notice>
        )}
        <button type="submit" class="button primary push" aria-disabled={busy}>
          {busy && <span class="spinner" />} Import
        </button>
      </form>
    </Dialog>
  );
}
