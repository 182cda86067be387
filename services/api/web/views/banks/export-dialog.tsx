import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Bank, ExportOptions, ExportReport } from '../../../../../client/index.js';
import { Dialog } from '../../parts/dialog.js';
import { Checkbox, Select } from '../../parts/field.js';
import { Icon } from '../../parts/icon.js';
import { ANY_STATUS } from '../../parts/item-filters.js';
import { Failure, Notice } from '../../parts/notice.js';
import { link } from '../../state/route.js';
import { client, server } from '../../state/session.js';
import { kept, useShared } from '../../state/shared.js';
import { useAction } from '../../state/use-action.js';
import { count } from '../../words.js';

const MOST_LOSSES_SHOWN = 100;
const FORMS = [1, 2, 3, 4, 5, 6];
const lastChoice = kept<ExportOptions>('export', { format: 'canvas', withFigures: true });

function save(content: Blob, name: string): void {
  const anchor = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

function fileName(response: Response): string | undefined {
  const header = response.headers.get('content-disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(header)?.[1];
  return encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/.exec(header)?.[1];
}

function Report({ report }: { report: ExportReport }): VNode {
  const { bank, items, draftsLeftOut, losses } = report;
  const saveReport = (): void => save(new Blob([JSON.stringify(report, null, 2)]), `${bank}-losses.json`);
  return (
    <>
      <Notice tone="good" title={`${count(items, 'item')} exported`} urgent>
        <p>
          {losses.length === 0 && 'The format carried everything. '}
          {draftsLeftOut > 0 && `${count(draftsLeftOut, 'draft')} left out.`}
        </p>
      </Notice>
      {losses.length > 0 && (
        <Notice tone="warn" title={`The format could not carry all of ${count(losses.length, 'item')}`}>
          <ul class="losses">
            {losses.slice(0, MOST_LOSSES_SHOWN).map(({ id, messages }) => (
              <li key={id}>
                <a href={link('review', undefined, { bank, status: ANY_STATUS, item: id })}>{id}</a>{' '}
                {messages.join(' ')}
              </li>
            ))}
          </ul>
          <button type="button" class="button small" onClick={saveReport}>
            Save the full report
          </button>
        </Notice>
      )}
    </>
  );
}

export function ExportDialog({ bank, onClose }: { bank: Bank; onClose(): void }): VNode {
  const choice = useShared(lastChoice);
  // Never remembered: unreviewed items should not reach students out of habit.
  const [includeDrafts, setIncludeDrafts] = useState(false);
  const [report, setReport] = useState<ExportReport>();
  const { run, busy, error } = useAction();
  const formats = server().exportFormats;
  const format = formats.find(({ id }) => id === choice.format) ?? formats[0];
  const takes = (option: string): boolean => !!format?.options.includes(option);
  const choose = (changes: Partial<ExportOptions>): void => {
    lastChoice.set({ ...choice, ...changes });
    setReport(undefined);
  };
  const items = bank.statuses.approved + (includeDrafts ? bank.statuses.draft : 0);

  const download = async (): Promise<void> => {
    const own = Object.fromEntries(Object.entries(choice).filter(([option]) => takes(option)));
    const options = { ...own, format: format?.id ?? '', includeDrafts };
    setReport(undefined);
    const response = await client().exports.download(bank.name, options);
    save(await response.blob(), fileName(response) ?? `${bank.name}${format?.extension}`);
    setReport(await client().exports.report(bank.name, options));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (items > 0) run(download);
  };
  const tick = (option: 'sharedPassages' | 'withFigures', text: string): VNode | false =>
    takes(option) && (
      <Checkbox checked={!!choice[option]} onChange={(on) => choose({ [option]: on })}>
        {text}
      </Checkbox>
    );

  return (
    <Dialog title="Export" wide onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <fieldset class="choices">
          <legend>Format</legend>
          {formats.map(({ id, title, extension }) => (
            <label key={id} class="choice">
              <input type="radio" name="format" checked={id === format?.id} onChange={() => choose({ format: id })} />
              <span>
                {title} <small>{extension}</small>
              </span>
            </label>
          ))}
        </fieldset>
        {takes('copy') && (
          <div class="fields">
            <Select
              label="Pages"
              value={choice.copy ?? 'both'}
              choices={[
                ['both', 'Test and answer key'],
                ['student', 'Student copy only'],
                ['key', 'Answer key only'],
              ]}
              onChange={(copy) => choose({ copy: copy as ExportOptions['copy'] })}
            />
            <Select
              label="Shuffled forms"
              value={`${choice.forms ?? 1}`}
              choices={FORMS.map((forms) => [`${forms}`, `${forms}`])}
              onChange={(forms) => choose({ forms: Number(forms) })}
            />
            {takes('paper') && (
              <Select
                label="Paper"
                value={choice.paper ?? 'letter'}
                choices={[
                  ['letter', 'Letter'],
                  ['a4', 'A4'],
                ]}
                onChange={(paper) => choose({ paper: paper as ExportOptions['paper'] })}
              />
            )}
          </div>
        )}
        <div>
          {tick('sharedPassages', 'Give each passage once, not in every question')}
          {tick('withFigures', 'Pack it in a ZIP with its figures')}
          {bank.statuses.draft > 0 && (
            <Checkbox checked={includeDrafts} onChange={setIncludeDrafts}>
              Include {count(bank.statuses.draft, 'draft')} that nobody has approved
            </Checkbox>
          )}
        </div>
        {items === 0 && <Notice tone="warn">This bank has no approved items yet.</Notice>}
        <Failure title="The export did not finish" error={error} />
        {report && <Report report={report} />}
        <div class="row">
          <button type="submit" class="button primary push" aria-disabled={busy || items === 0}>
            {busy ? <span class="spinner" /> : <Icon name="download" />}
            Download {count(items, 'item')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
