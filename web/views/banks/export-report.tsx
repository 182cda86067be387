import type { ComponentChildren, VNode } from 'preact';
import type { ExportReport } from '../../../client/index.js';
import { ANY_STATUS } from '../../parts/item-filters.js';
import { Notice } from '../../parts/notice.js';
import { link } from '../../state/route.js';
import { saveFile } from '../../state/save-file.js';
import { count } from '../../words.js';

const MOST_SHOWN = 100;

function ItemList({ bank, items }: { bank: string; items: { id: string; messages?: string[] }[] }): VNode {
  return (
    <ul class="losses">
      {items.slice(0, MOST_SHOWN).map(({ id, messages }) => (
        <li key={id}>
          <a href={link('review', undefined, { bank, status: ANY_STATUS, item: id })}>{id}</a> {messages?.join(' ')}
        </li>
      ))}
    </ul>
  );
}

export function SuspectKeys({
  report,
  children,
}: {
  report: ExportReport;
  children?: ComponentChildren;
}): VNode | null {
  const { bank, suspectKeys } = report;
  if (suspectKeys.length === 0) return null;
  const title = `${suspectKeys[0]?.leftOut ? 'Left out, since the' : 'The'} key is in doubt: ${count(suspectKeys.length, 'item')}`;
  return (
    <Notice tone="warn" title={title} urgent>
      <ItemList bank={bank} items={suspectKeys.map(({ id, message }) => ({ id, messages: [message] }))} />
      {children}
    </Notice>
  );
}

export function Report({ report }: { report: ExportReport }): VNode {
  const { bank, items, draftsLeftOut, staleLeftOut, changes, advice, losses } = report;
  const listed = (ids: string[] = [], title: string): VNode | false =>
    ids.length > 0 && (
      <Notice tone="warn" title={`${title}: ${count(ids.length, 'item')}`}>
        <ItemList bank={bank} items={ids.map((id) => ({ id }))} />
      </Notice>
    );
  const saveReport = (): void => saveFile(new Blob([JSON.stringify(report, null, 2)]), `${bank}-losses.json`);
  return (
    <>
      <Notice tone="good" title={items > 0 ? `${count(items, 'item')} exported` : 'No item is new or changed'} urgent>
        <p>
          {items > 0 && losses.length === 0 && 'The format carried everything. '}
          {draftsLeftOut > 0 && `${count(draftsLeftOut, 'draft')} left out. `}
          {advice}
        </p>
      </Notice>
      <SuspectKeys report={report} />
      {listed(report.unfitLeftOut, 'Left out as rejected or retired')}
      {listed(staleLeftOut, 'Left out until their edits are reviewed')}
      {listed(changes?.replaced, 'Replacing older versions')}
      {listed(changes?.withdrawn, 'Withdrawn since')}
      {losses.length > 0 && (
        <Notice tone="warn" title={`The format could not carry all of ${count(losses.length, 'item')}`}>
          <ItemList bank={bank} items={losses} />
          <button type="button" class="button small" onClick={saveReport}>
            Save the full report
          </button>
        </Notice>
      )}
    </>
  );
}
