import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportOptions, ExportReport } from '../../../client/index.js';
import { Dialog } from '../../parts/dialog.js';
import { Checkbox, Select } from '../../parts/field.js';
import { Icon } from '../../parts/icon.js';
import { Failure, Notice } from '../../parts/notice.js';
import { saveFile } from '../../state/save-file.js';
import { client, server } from '../../state/session.js';
import { kept, useShared } from '../../state/shared.js';
import { useAction } from '../../state/use-action.js';
import { count } from '../../words.js';
import { Report, SuspectKeys } from './export-report.js';
import { ExportSince } from './export-since.js';

const FORMS = [1, 2, 3, 4, 5, 6];
const lastChoice = kept<ExportOptions>('export', { format: 'canvas', withFigures: true });

function fileName(response: Response): string | undefined {
  const header = response.headers.get('content-disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(header)?.[1];
  return encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/.exec(header)?.[1];
}

/** Which of a bank's items are to go out, and how many of them have each status. */
export interface ExportScope {
  title: string;
  filter?: Partial<ExportOptions>;
  approved: number;
  draft: number;
}

export function ExportDialog({ bank, scope, onClose }: { bank: string; scope: ExportScope; onClose(): void }): VNode {
  const choice = useShared(lastChoice);
  // Never remembered: unreviewed items should not reach students out of habit.
  const [includeDrafts, setIncludeDrafts] = useState(false);
  const [changedSince, setChangedSince] = useState<string>();
  const [report, setReport] = useState<ExportReport>();
  const [doubted, setDoubted] = useState<ExportReport>();
  const { run, busy, error } = useAction();
  const formats = server().exportFormats;
  const format = formats.find(({ id }) => id === choice.format) ?? formats[0];
  const takes = (option: string): boolean => !!format?.options.includes(option);
  const choose = (changes: Partial<ExportOptions>): void => {
    lastChoice.set({ ...choice, ...changes });
    setReport(undefined);
  };
  const items = scope.approved + (includeDrafts ? scope.draft : 0);

  const download = async (skipSuspectKeys?: boolean): Promise<void> => {
    const own = Object.fromEntries(Object.entries(choice).filter(([option]) => takes(option) || option === 'passage'));
    const options = { ...own, ...scope.filter, skipSuspectKeys, format: format?.id ?? '', includeDrafts, changedSince };
    setReport(undefined);
    const contents = await client().exports.report(bank, options);
    const mustAsk = skipSuspectKeys === undefined && contents.suspectKeys.length > 0;
    setDoubted(mustAsk ? contents : undefined);
    if (mustAsk) return;
    if (contents.items > 0) {
      const response = await client().exports.download(bank, options);
      saveFile(await response.blob(), fileName(response) ?? `${bank}${format?.extension}`);
    }
    setReport(contents);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (items > 0) run(() => download());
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
        <ExportSince bank={bank} whole={scope.title} onChange={setChangedSince} />
        <Select
          label="Reading passages"
          value={choice.passage ?? ''}
          choices={[
            ['', 'As suits the format'],
            ['excerpt', 'The part that each question needs'],
            ['section', 'The whole section'],
            ['none', 'None: students have read it already'],
          ]}
          onChange={(passage) => choose({ passage: (passage || undefined) as ExportOptions['passage'] })}
        />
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
          {scope.draft > 0 && (
            <Checkbox checked={includeDrafts} onChange={setIncludeDrafts}>
              Include {count(scope.draft, 'draft')} that nobody has approved
            </Checkbox>
          )}
        </div>
        {items === 0 && (
          <Notice tone="warn">
            {scope.filter ? 'None of these items is approved yet.' : 'This bank has no approved items yet.'}
          </Notice>
        )}
        <Failure title="The export did not finish" error={error} />
        {doubted && (
          <SuspectKeys report={doubted}>
            <div class="row">
              <button type="button" class="button small" onClick={() => run(() => download(true))}>
                Leave them out
              </button>
              <button type="button" class="button small" onClick={() => run(() => download(false))}>
                Keep them in
              </button>
            </div>
          </SuspectKeys>
        )}
        {report && <Report report={report} />}
        <div class="row">
          <button type="submit" class="button primary push" aria-disabled={busy || items === 0}>
            {busy ? <span class="spinner" /> : <Icon name="download" />}
            Download {changedSince ? 'the changes' : count(items, 'item')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
