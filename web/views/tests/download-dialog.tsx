import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportOptions, ExportReport, Test } from '../../../client/index.js';
import { Dialog } from '../../parts/dialog.js';
import { Select } from '../../parts/field.js';
import { Icon } from '../../parts/icon.js';
import { Failure } from '../../parts/notice.js';
import { saveFile } from '../../state/save-file.js';
import { client, server } from '../../state/session.js';
import { kept, useShared } from '../../state/shared.js';
import { useAction } from '../../state/use-action.js';
import { Report } from '../banks/export-report.js';

type Choices = [value: string, text: string][];

const COPIES = { both: 'Test and answer key', student: 'Student copy only', key: 'Answer key only' };
const PAPERS = { letter: 'Letter', a4: 'A4' };
const lastChoice = kept<ExportOptions>('test-export', {
  format: 'docx',
  copy: 'both',
  paper: 'letter',
  withFigures: true,
});

export function DownloadDialog({ test: { test, bank, forms }, onClose }: { test: Test; onClose(): void }): VNode {
  const choice = useShared(lastChoice);
  const [form, setForm] = useState('');
  const [report, setReport] = useState<ExportReport>();
  const { run, busy, error } = useAction();
  const formats = server().exportFormats;
  const { options: taken = [], extension } = formats.find(({ id }) => id === choice.format) ?? {};
  const select = (option: 'format' | 'copy' | 'paper', label: string, choices: Choices): VNode | false =>
    ['format', ...taken].includes(option) && (
      <Select
        label={label}
        value={choice[option]}
        choices={choices}
        onChange={(value) => lastChoice.set({ ...choice, [option]: value })}
      />
    );
  const download = async (): Promise<void> => {
    const own: Partial<ExportOptions> = Object.fromEntries(Object.entries(choice).filter(([it]) => taken.includes(it)));
    const options = { ...own, format: choice.format, test, form: form || undefined };
    setReport(undefined);
    const name = [test, form && `form ${form}`, own.copy === 'key' && 'key'].filter(Boolean).join(', ');
    saveFile(
      await (await client().exports.download(bank, options)).blob(),
      name + (own.withFigures ? '.zip' : extension),
    );
    setReport(await client().exports.report(bank, options));
  };
  return (
    <Dialog title="Download" onClose={onClose}>
      <div class="stack">
        {select(
          'format',
          'Format',
          formats.map(({ id, title }) => [id, title]),
        )}
        <div class="fields">
          {forms.length > 1 && (
            <Select
              label="Forms"
              value={form}
              choices={[['', 'All forms'], ...forms.map((one): Choices[0] => [one.form, `Form ${one.form}`])]}
              onChange={setForm}
            />
          )}
          {select('copy', 'Pages', Object.entries(COPIES))}
          {select('paper', 'Paper', Object.entries(PAPERS))}
        </div>
        <Failure title="The download did not finish" error={error} />
        {report && <Report report={report} />}
        <div class="row">
          <button type="button" class="button primary push" aria-disabled={busy} onClick={() => run(download)}>
            {busy ? <span class="spinner" /> : <Icon name="download" />} Download the test
          </button>
        </div>
      </div>
    </Dialog>
  );
}
