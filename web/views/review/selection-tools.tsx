import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedItem } from '../../../client/index.js';
import { TagDialog } from '../../parts/tags.js';
import { tell } from '../../state/messages.js';
import { ExportDialog, type ExportScope } from '../banks/export-dialog.js';

/** What can be done with the ticked items besides deciding on them. */
export function SelectionTools({ selected }: { selected: ListedItem[] }): VNode {
  const [dialog, setDialog] = useState<'tag' | 'export'>();
  const close = (): void => setDialog(undefined);
  const bank = selected[0]?.bank ?? '';
  const having = (wanted: string): number => selected.filter(({ status }) => status === wanted).length;
  const scope: ExportScope = {
    title: 'The selected items',
    filter: { ids: selected.map(({ id }) => id) },
    approved: having('approved'),
    draft: having('draft'),
  };
  const startExport = (): void => {
    if (selected.every((item) => item.bank === bank)) setDialog('export');
    else tell({ tone: 'accent', title: 'An export holds the items of one bank. Choose a bank under Filter.' });
  };
  return (
    <>
      <button type="button" class="button" onClick={() => setDialog('tag')}>
        Tag
      </button>
      <button type="button" class="button" onClick={startExport}>
        Export
      </button>
      {dialog === 'tag' && <TagDialog items={selected} onClose={close} />}
      {dialog === 'export' && <ExportDialog bank={bank} scope={scope} onClose={close} />}
    </>
  );
}
