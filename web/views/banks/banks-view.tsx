import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Bank } from '../../../client/index.js';
import { Badge } from '../../parts/badge.js';
import { Meter } from '../../parts/bar-chart.js';
import { Icon } from '../../parts/icon.js';
import { Await, Empty } from '../../parts/notice.js';
import { Page } from '../../parts/page.js';
import { link } from '../../state/route.js';
import { may } from '../../state/session.js';
import { useBanks } from '../../state/use-banks.js';
import { count, number } from '../../words.js';
import { ImportDialog } from './import-dialog.js';

function NightBadges({ nightly: { lastStatus, waiting } }: { nightly: NonNullable<Bank['nightly']> }): VNode {
  return (
    <>
      {!lastStatus && <Badge>Scheduled, not run yet</Badge>}
      {lastStatus === 'failed' && <Badge tone="bad">Last night failed</Badge>}
      {lastStatus === 'partial' && <Badge tone="warn">Last night fell short</Badge>}
      {waiting.holds > 0 && (
        <Badge tone="warn" icon="pause">
          {count(waiting.holds, 'held change')}
        </Badge>
      )}
      {waiting.newPassages > 0 && <Badge tone="accent">{count(waiting.newPassages, 'new passage')}</Badge>}
    </>
  );
}

function BankCard({ bank: { name, items, statuses, flagged, nightly } }: { bank: Bank }): VNode {
  return (
    <li class="card bank">
      <header>
        <h2 dir="auto">
          <a href={link('banks', name)}>{name}</a>
        </h2>
        <p class="about">{count(items, 'item')}</p>
      </header>
      <Meter
        whole={items}
        parts={[
          ['good', statuses.approved],
          ['bad', statuses.rejected],
          ['plain', statuses.retired],
        ]}
      />
      <p class="row">
        {items > 0 && <Badge tone="good">{number(statuses.approved)} approved</Badge>}
        {statuses.draft > 0 && <Badge>{count(statuses.draft, 'draft')}</Badge>}
        {statuses.rejected > 0 && <Badge tone="bad">{number(statuses.rejected)} rejected</Badge>}
        {flagged > 0 && (
          <Badge tone="warn" icon="flag">
            {number(flagged)} flagged
          </Badge>
        )}
        {nightly && <NightBadges nightly={nightly} />}
      </p>
    </li>
  );
}

export function BanksView(): VNode {
  const banks = useBanks();
  const [importing, setImporting] = useState(false);
  const actions = may('admin') && (
    <>
      <button type="button" class="button" onClick={() => setImporting(true)}>
        <Icon name="upload" /> Import
      </button>
      <a class="button primary" href={link('create')}>
        <Icon name="plus" /> Create items
      </a>
    </>
  );
  return (
    <Page title="Banks" about="Your items, from first draft to export." actions={actions}>
      <Await load={banks} what="the banks">
        {(all) =>
          all.length > 0 ? (
            <ul class="tiles">
              {all.map((bank) => (
                <BankCard key={bank.name} bank={bank} />
              ))}
            </ul>
          ) : (
            <div class="card">
              <Empty icon="layers" title="No banks yet">
                <p>A bank begins with its first item, made from a document or a problem, or imported from your LMS.</p>
              </Empty>
            </div>
          )
        }
      </Await>
      {importing && <ImportDialog onClose={() => setImporting(false)} onImported={banks.reload} />}
    </Page>
  );
}
