import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../parts/icon.js';
import { Await, Empty } from '../../parts/notice.js';
import { Page, Stats } from '../../parts/page.js';
import { link, type Query } from '../../state/route.js';
import { client, may, nullIfMissing } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { number } from '../../words.js';
import { BankItems } from './bank-items.js';
import { CostChart, GuessabilityChart, TypeChart } from './charts.js';
import { ExportDialog } from './export-dialog.js';
import { HeldChanges } from './held-changes.js';
import { Nights } from './last-night.js';
import { ManageBank } from './manage-bank.js';
import { NewPassages } from './new-passages.js';
import { ResponsesDialog } from './responses-dialog.js';

export function BankView({ name, query }: { name: string; query: Query }): VNode {
  const load = useLoad(name, () => client().banks.get(name).catch(nullIfMissing));
  const [dialog, setDialog] = useState<'export' | 'responses' | 'manage'>();
  const close = (): void => setDialog(undefined);
  const [round, setRound] = useState(0);
  const changed = (): void => {
    load.reload();
    setRound((count) => count + 1);
  };
  const stocked = load.value?.items ? load.value : undefined;
  const manage = load.value && may('admin') && (
    <button type="button" class="button" onClick={() => setDialog('manage')}>
      Manage
    </button>
  );
  const actions = stocked && (
    <>
      {manage}
      {may('admin') && (
        <button type="button" class="button" onClick={() => setDialog('responses')}>
          <Icon name="upload" /> Add responses
        </button>
      )}
      {stocked.statuses.draft > 0 && (
        <a class="button" href={link('review', undefined, { bank: name })}>
          <Icon name="inbox" /> Review drafts
        </a>
      )}
      <button type="button" class="button primary" onClick={() => setDialog('export')}>
        <Icon name="download" /> Export
      </button>
    </>
  );
  return (
    <Page title={name} back={{ href: link('banks'), label: 'Banks' }} actions={actions ?? manage}>
      {dialog === 'manage' && <ManageBank bank={name} onChanged={changed} onClose={close} />}
      {load.value?.nightly && (
        <>
          <HeldChanges key={`held ${name}`} bank={name} round={round} onAnswered={changed} />
          <NewPassages key={`passages ${name}`} bank={name} round={round} onAnswered={changed} />
        </>
      )}
      <Await load={load} what="the bank">
        {(bank) =>
          !bank?.items ? (
            <div class="card">
              <Empty icon="layers" title="This bank has no items">
                <p>
                  {bank
                    ? 'No night has made one yet.'
                    : 'A bank begins with its first item. If you expected some, check the name.'}
                </p>
              </Empty>
            </div>
          ) : (
            <>
              <div class="card">
                <Stats
                  stats={[
                    ['Approved', number(bank.statuses.approved)],
                    ['Drafts', number(bank.statuses.draft)],
                    ['Rejected', number(bank.statuses.rejected)],
                    ['Retired', number(bank.statuses.retired)],
                    ['Flagged', number(bank.flagged)],
                  ]}
                />
              </div>
              {dialog === 'export' && (
                <ExportDialog bank={name} scope={{ title: 'The whole bank', ...bank.statuses }} onClose={close} />
              )}
              {dialog === 'responses' && <ResponsesDialog bank={name} onClose={close} onAnalysed={load.reload} />}
            </>
          )
        }
      </Await>
      {stocked && <BankItems bank={stocked} query={query} />}
      <Nights bank={name} round={round} onChanged={changed} />
      {stocked && (
        <div class="tiles">
          <TypeChart bank={stocked} />
          <GuessabilityChart bank={stocked} />
          <CostChart bank={stocked} />
        </div>
      )}
    </Page>
  );
}
