import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ImportChoices, ImportReport } from '../../../client/index.js';
import { Dialog } from '../../parts/dialog.js';
import { Checkbox, Field, Select } from '../../parts/field.js';
import { Icon } from '../../parts/icon.js';
import { Failure } from '../../parts/notice.js';
import { saveFile } from '../../state/save-file.js';
import { client } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { Report, type RowChoices } from './import-report.js';

/** The mark at its start makes Excel read it as UTF-8. */
const SAMPLE = `\uFEFF${[
  'question,A,B,C,D,key,explanation,passage',
  'Which gas do plants take in to make sugar?,Oxygen,Nitrogen,Carbon dioxide,Helium,C,Its carbon ends up in the sugar.,',
  'Sound travels through a vacuum.,True,False,,,B,Sound needs matter to travel through.,',
  'What is 12 × 12?,,,,,144,Leave the options empty for a typed answer.,',
  'Why did Ines turn back?,She was tired,The tide was rising,It was dark,,B,The water had reached the path.,"Ines saw the sea creep over the path, and turned back."',
].join('\r\n')}\r\n`;

const KEYS: [string, string][] = [
  ['', 'Work it out from the file'],
  ['letter', "The option's letter"],
  ['text', "The option's own text"],
  ['from-1', 'A number: 1 is the first option'],
  ['from-0', 'A number: 0 is the first option'],
];

export function ImportDialog({ onClose, onImported }: { onClose(): void; onImported(): void }): VNode {
  const form = useRef<HTMLFormElement>(null);
  const edits = useRef(0);
  const [report, setReport] = useState<ImportReport>();
  const [reading, setReading] = useState<Pick<ImportChoices, 'keys' | 'skipBadRows'>>({});
  const [rows, setRows] = useState<RowChoices>({});
  const { run, busy, error } = useAction();
  useLayoutEffect(() => {
    form.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
  }, [error, report?.dryRun]);

  const send = (dryRun: boolean, chosen = rows): void =>
    run(async () => {
      const fields = new FormData(form.current ?? undefined);
      const pictures = (fields.getAll('pictures') as File[]).filter(({ size }) => size > 0);
      const ids = (wanted: string): string[] => Object.keys(chosen).filter((id) => chosen[id] === wanted);
      const choices = { ...reading, dryRun, replace: ids('replace'), add: ids('add') };
      const bank = `${fields.get('bank')}`.trim();
      const before = edits.current;
      setRows(chosen);
      try {
        const answer = await client().imports.create(bank, fields.get('file') as File, pictures, choices);
        if (!dryRun || edits.current === before) setReport(answer);
      } catch (failure) {
        forget();
        throw failure;
      }
      if (dryRun) return;
      setRows({});
      onImported();
    });
  /** A preview holds only for the file, bank and choices that it was made of. */
  const forget = (): void => {
    edits.current++;
    setReport(undefined);
    setRows({});
  };
  const read = (choices: typeof reading): void => {
    setReading(choices);
    forget();
  };
  const changes = report?.dryRun ? report.added + report.updated + report.flagged.length : 0;
  const submit = (event: Event): void => {
    event.preventDefault();
    send(true);
  };

  return (
    <Dialog title="Import items" wide onClose={onClose}>
      <form ref={form} class="stack import" onSubmit={submit}>
        <div class="stack">
          <Field label="File" hint="Excel, CSV, a Canvas package, Moodle XML, GIFT, Aiken or JSONL.">
            {(named) => <input {...named} type="file" name="file" required onChange={() => read({})} />}
          </Field>
          <div>
            <button
              type="button"
              class="button small"
              onClick={() => saveFile(new Blob([SAMPLE]), 'sample-questions.csv')}
            >
              <Icon name="download" /> Download a sample
            </button>
          </div>
          <Field label="Bank">
            {(named) => <input {...named} name="bank" onInput={forget} required maxLength={100} />}
          </Field>
          <Failure title="Nothing was imported" error={error} />
          <details open={error !== undefined || undefined}>
            <summary>Choices for a spreadsheet</summary>
            <div class="stack">
              <Select
                label="How its keys are written"
                value={reading.keys}
                choices={KEYS}
                onChange={(keys) => read({ ...reading, keys: (keys || undefined) as ImportChoices['keys'] })}
              />
              <Field label="Pictures" hint="Those that its rows name, as PNG, JPEG or GIF.">
                {(named) => (
                  <input
                    {...named}
                    type="file"
                    name="pictures"
                    onChange={forget}
                    accept=".png,.jpg,.jpeg,.gif"
                    multiple
                  />
                )}
              </Field>
              <Checkbox checked={!!reading.skipBadRows} onChange={(skipBadRows) => read({ ...reading, skipBadRows })}>
                Skip the bad rows, and list them
              </Checkbox>
            </div>
          </details>
        </div>
        {report && <Report report={report} choices={rows} onChoose={(chosen) => send(true, chosen)} />}
        <div class="row">
          <button type="submit" class={`button push ${changes > 0 ? '' : 'primary'}`} aria-disabled={busy}>
            Preview
          </button>
          {changes > 0 && (
            <button type="button" class="button primary" aria-disabled={busy} onClick={() => send(false)}>
              Import
            </button>
          )}
          {busy && <span class="spinner" />}
        </div>
      </form>
    </Dialog>
  );
}
