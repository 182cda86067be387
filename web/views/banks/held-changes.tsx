import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HeldChange } from '../../../client/index.js';
import { Badge } from '../../parts/badge.js';
import { Dialog } from '../../parts/dialog.js';
import { Failure } from '../../parts/notice.js';
import { tell } from '../../state/messages.js';
import { client, may, reviewerName } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { useLoad, useReloadOn } from '../../state/use-load.js';
import { count, number } from '../../words.js';
import { ItemLink } from './night-report.js';

const SOURCES_SHOWN = 10;

interface Question {
  holds: HeldChange[];
  action: 'accept' | 'dismiss';
}

const itemsIn = (holds: HeldChange[]): string =>
  count(
    holds.reduce((sum, hold) => sum + hold.count, 0),
    'item',
  );

function Confirm(props: Question & { bank: string; onClose(): void; onAnswered(): void }): VNode {
  const { bank, holds, action, onClose, onAnswered } = props;
  const { run, error, busy } = useAction();
  const [accept, items] = [action === 'accept', itemsIn(holds)];
  const answer = async (): Promise<void> => {
    const ids = holds.map(({ id }) => id);
    // After a refusal too, since the change on show may be out of date.
    await client()
      .holds[action](bank, ids, { by: reviewerName.get().trim() || undefined })
      .finally(onAnswered);
    tell({ tone: 'good', title: accept ? `A night has started to retire ${items}` : `Kept ${items}` });
    onClose();
  };
  return (
    <Dialog title={`${accept ? 'Retire' : 'Keep'} ${items}?`} onClose={onClose}>
      <div class="stack">
        <p>
          {accept
            ? 'A night starts now. It takes these items out of exports, and makes new drafts where the sources allow. If a source goes back to what it was, its items come back.'
            : 'They stay in the bank and in exports as they are, and later nights do not ask about them again. You can still retire them here.'}
        </p>
        <Failure title="Nothing was changed" error={error} />
        <div class="row">
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="button" class="button primary" aria-disabled={busy} onClick={() => run(answer)}>
            {accept ? 'Retire' : 'Keep'} {items}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function Answers({ holds, all, ask }: { holds: HeldChange[]; all?: boolean; ask(question: Question): void }): VNode {
  const which = all ? `all ${itemsIn(holds)}` : 'them';
  return (
    <div class="row">
      <button type="button" class="button small" onClick={() => ask({ holds, action: 'accept' })}>
        Retire {which}…
      </button>
      {holds.some(({ state }) => state === 'waiting') && (
        <button type="button" class="button small" onClick={() => ask({ holds, action: 'dismiss' })}>
          Keep {which}…
        </button>
      )}
    </div>
  );
}

function Held({ bank, hold, ask }: { bank: string; hold: HeldChange; ask(question: Question): void }): VNode {
  const { source, state, reviewed, reviewedInSource, items, decidedBy = 'Someone' } = hold;
  const said = {
    waiting: `A night would retire ${itemsIn([hold])}, among them ${number(reviewed)} of the ${number(reviewedInSource)} that people have reviewed.`,
    accepted: `${decidedBy} accepted that ${itemsIn([hold])} be retired. The next night that runs its course does so.`,
    dismissed: `${decidedBy} chose to keep ${itemsIn([hold])} that a night would have retired.`,
  };
  return (
    <li class="awaiting">
      <h3 dir="auto">{source}</h3>
      <p>{said[state]}</p>
      <details>
        <summary>Show the items</summary>
        <ul>
          {items.map(({ item, stem, message, detail, reviewed: isReviewed }) => (
            <li key={item}>
              <ItemLink bank={bank} item={item} stem={stem} /> {isReviewed && <Badge tone="warn">Reviewed</Badge>}
              <p class="about">
                {message} {detail && <q dir="auto">{detail}</q>}
              </p>
            </li>
          ))}
          {hold.count > items.length && <li>And {number(hold.count - items.length)} more.</li>}
        </ul>
      </details>
      {may('admin') && state !== 'accepted' && <Answers holds={[hold]} ask={ask} />}
    </li>
  );
}

/** Nothing, while no change is held. It looks again when `round` changes. */
export function HeldChanges({ bank, round, onAnswered }: { bank: string; round: number; onAnswered(): void }): VNode {
  const load = useLoad(bank, async () => {
    const found: HeldChange[] = [];
    for await (const hold of client().holds.all(bank)) found.push(hold);
    return found.sort((a, b) => Number(b.state === 'waiting') - Number(a.state === 'waiting'));
  });
  useReloadOn(load, `${round}`);
  const [question, ask] = useState<Question>();
  const [shown, setShown] = useState(SOURCES_SHOWN);
  const holds = load.value ?? [];
  const waiting = holds.filter(({ state }) => state === 'waiting');
  return (
    <>
      <Failure title="Could not load the held changes" error={load.error} retry={load.reload} />
      {holds.length > 0 && (
        <section class="card">
          <header>
            <h2>{waiting.length > 0 ? 'A change is waiting for a decision' : 'Changes that were held'}</h2>
            {waiting.length > 0 && (
              <p class="about">
                So much would go that a source may be incomplete or the wrong one. If it is, put it right, and the next
                night carries on. Until then the items stay as they are. {!may('admin') && 'An administrator decides.'}
              </p>
            )}
          </header>
          {may('admin') && waiting.length > 1 && <Answers holds={waiting} all ask={ask} />}
          <ul class="stack">
            {holds.slice(0, shown).map((hold) => (
              <Held key={hold.id} bank={bank} hold={hold} ask={ask} />
            ))}
          </ul>
          {holds.length > shown && (
            <div>
              <button type="button" class="button small" onClick={() => setShown(shown + SOURCES_SHOWN)}>
                Show more sources
              </button>
            </div>
          )}
        </section>
      )}
      {question && <Confirm {...question} bank={bank} onClose={() => ask(undefined)} onAnswered={onAnswered} />}
    </>
  );
}
