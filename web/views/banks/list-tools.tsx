import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ItemQuery, ListedItem } from '../../../client/index.js';
import { Icon } from '../../parts/icon.js';
import { Failure } from '../../parts/notice.js';
import { TagDialog } from '../../parts/tags.js';
import { client, may } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { allMatching } from '../review/use-selection.js';
import { ExportDialog, type ExportScope } from './export-dialog.js';

/** Exports or tags all that a bank's list matches, on any of its pages. */
export function ListTools({ bank, query }: { bank: string; query: ItemQuery }): VNode {
  const [open, setOpen] = useState<{ scope?: ExportScope; items?: ListedItem[] }>({});
  const { run, busy, error } = useAction();
  const close = (): void => setOpen({});
  const startExport = async (): Promise<void> => {
    const { bank: _, passages: __, ...filter } = query;
    const having = async (status: 'approved' | 'draft'): Promise<number> =>
      status === (query.status ?? status)
        ? ((await client().items.list({ ...query, status, limit: 1 })).total ?? 0)
        : 0;
    const [approved, draft] = await Promise.all([having('approved'), having('draft')]);
    setOpen({ scope: { title: 'The items that match the filters', filter, approved, draft } });
  };
  return (
    <div class="row list-tools">
      <button type="button" class="button small" aria-disabled={busy} onClick={() => run(startExport)}>
        <Icon name="download" /> Download these
      </button>
      {may('review') && (
        <button
          type="button"
          class="button small"
          aria-disabled={busy}
          onClick={() => run(async () => setOpen({ items: await allMatching(query) }))}
        >
          Tag these
        </button>
      )}
      <Failure title="Could not gather the items" error={error} />
      {open.scope && <ExportDialog bank={bank} scope={open.scope} onClose={close} />}
      {open.items && <TagDialog items={open.items} onClose={close} />}
    </div>
  );
}
