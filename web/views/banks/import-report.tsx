// What an import will do, or has done, with a choice for each row that differs from an item of the bank.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportReport } from '../../../client/index.js';
import { Badge, type Tone } from '../../parts/badge.js';
import { Select } from '../../parts/field.js';
import { Notice } from '../../parts/notice.js';
import { link } from '../../state/route.js';
import { capitalised, count, number, sentence } from '../../words.js';

type Row = ImportReport['items'][number];

/** By the id of the bank's item. Without one, the import does what is safe. */
export type RowChoices = Record<string, 'replace' | 'add' | ''>;

const PAGE = 20;
const LONGEST_TEXT = 300;
const RESULTS: Record<Row['result'], { planned: string; done: string; tone: Tone }> = {
  added: { planned: 'New', done: 'Added', tone: 'good' },
  updated: { planned: 'Will change', done: 'Changed', tone: 'accent' },
  unchanged: { planned: 'Already there', done: 'Already there', tone: 'plain' },
  kept: { planned: 'Held back', done: 'Held back', tone: 'warn' },
};

const brief = (text: string): string => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);
const lossesOf = ({ warnings }: Row): Row['warnings'] =>
  warnings.filter(({ rule }) => rule === 'not_imported' || rule === 'stale');

function Listed<T>(props: {
  title: string;
  open?: boolean;
  all: T[];
  children(one: T): ComponentChildren;
}): VNode | null {
  const [shown, setShown] = useState(PAGE);
  if (props.all.length === 0) return null;
  return (
    <details class="import-rows" open={props.open}>
      <summary>
        {props.title} ({number(props.all.length)})
      </summary>
      <ul>
        {props.all.slice(0, shown).map((one) => (
          <li>{props.children(one)}</li>
        ))}
      </ul>
      {props.all.length > shown && (
        <button type="button" class="button small" onClick={() => setShown(5 * shown)}>
          Show more
        </button>
      )}
    </details>
  );
}

interface RowProps {
  row: Row;
  dryRun: boolean;
  choices: RowChoices;
  onChoose(choices: RowChoices): void;
}

function RowChoice({ row: { match, result, place }, choices, onChoose }: RowProps): VNode | null {
  const chosen = (match && choices[match.id]) ?? '';
  // What the row came to with no choice made, which is lost from the report once there is one.
  const [safe] = useState(result);
  if (!match) return null;
  const all: [string, string, boolean][] = [
    ['', "Keep the bank's item, and leave this out", safe !== 'added' && safe !== 'updated'],
    [safe === 'added' ? '' : 'add', 'Add it as a new item, and keep both', true],
    [safe === 'updated' ? '' : 'replace', "Replace the bank's item with it", match.status !== 'retired'],
  ];
  return (
    <Select
      label={`What to do with ${place}`}
      value={chosen}
      choices={all.flatMap(([value, text, offered]): [string, string][] => (offered ? [[value, text]] : []))}
      onChange={(value) => onChoose({ ...choices, [match.id]: value as RowChoices[string] })}
    />
  );
}

function RowView(props: RowProps): VNode {
  const { row, dryRun } = props;
  const { planned, done, tone } = RESULTS[row.result];
  return (
    <>
      <p class="row">
        <Badge tone={tone}>{dryRun ? planned : done}</Badge> <small>{capitalised(row.place)}</small>
      </p>
      <p>{brief(row.stem)}</p>
      {row.reason && <small>{row.reason}</small>}
      {row.match && (
        <dl>
          {row.match.differences.map(({ part, from, to }) => (
            <div key={part}>
              <dt>{capitalised(part)}</dt>
              <dd>
                <small>In the bank:</small> {brief(from) || 'none'}
              </dd>
              <dd>
                <small>In the file:</small> {brief(to) || 'none'}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {lossesOf(row).map(({ message }) => (
        <small key={message}>{message}</small>
      ))}
      {dryRun && <RowChoice key={row.place} {...props} />}
    </>
  );
}

export function Report({
  report,
  ...choosing
}: { report: ImportReport } & Pick<RowProps, 'choices' | 'onChoose'>): VNode {
  const { dryRun, items, skipped, notes, flagged } = report;
  const differing = items.filter(({ match }) => match);
  const lossy = items.filter((row) => !row.match && (row.reason || lossesOf(row).length > 0));
  const plain = items.filter(
    (row) => row.result === 'added' && !row.match && !row.reason && lossesOf(row).length === 0,
  );
  const counts = Object.entries({
    [dryRun ? 'to change' : 'changed']: report.updated,
    'already there': report.unchanged,
    'held back': report.kept,
    skipped: skipped.length,
  }).flatMap(([what, many]) => (many > 0 ? `${number(many)} ${what}` : []));
  const show = (row: Row): VNode => <RowView row={row} dryRun={dryRun} {...choosing} />;
  const needsLook = skipped.length + notes.length + flagged.length + report.kept > 0;
  return (
    <>
      <Notice
        tone={needsLook ? 'warn' : dryRun ? 'accent' : 'good'}
        title={`${count(report.added, 'item')} ${dryRun ? 'will be added' : 'added'}`}
        urgent
      >
        <p>
          {counts.length > 0 && `${counts.join(', ')}. `}
          {dryRun ? 'Nothing is stored until you import.' : <a href={link('banks', report.bank)}>Open the bank</a>}
        </p>
        {notes.slice(0, PAGE).map((note) => (
          <p key={note}>{note}</p>
        ))}
      </Notice>
      <Listed title="More about the file" all={notes.slice(PAGE)}>
        {(note) => note}
      </Listed>
      <Listed title="Different from the bank" open all={differing}>
        {show}
      </Listed>
      <Listed
        title={dryRun ? 'Items of the bank that will get a warning' : 'Items of the bank with a new warning'}
        open
        all={flagged}
      >
        {({ id, message }) => `${id}: ${message}`}
      </Listed>
      <Listed title="Skipped" open all={skipped}>
        {({ place, reason }) => sentence(`${place}: ${reason}`)}
      </Listed>
      <Listed title="Worth a look" open all={lossy}>
        {show}
      </Listed>
      <Listed title="New questions" all={plain}>
        {show}
      </Listed>
    </>
  );
}
