// An approved item goes out with the passage that was approved. Here a person compares it with the source's new one.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ItemDetail, NewPassage as Offer } from '../../../client/index.js';
import { groupBy } from '../../../domain/group-by.js';
import { Failure, Notice } from '../../parts/notice.js';
import { RichText } from '../../parts/rich-text.js';
import { tell } from '../../state/messages.js';
import { client, may, reviewerName } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { useLoad, useReloadOn } from '../../state/use-load.js';
import { count, number } from '../../words.js';
import { ItemLink } from './night-report.js';

const OFFERS_AT_ONCE = 200;
const CHANGES_SHOWN = 5;
/** More than this are folded away, so that the question stays in sight. */
const SENTENCES_SHOWN = 4;

function PassageChange({ offer: { added, removed, passage } }: { offer: Offer }): VNode {
  const sentences = (
    <>
      {removed.map((sentence) => (
        <p class="difference" dir="auto">
          <del>
            <span class="unseen">removed: </span>
            <RichText text={sentence} />
          </del>
        </p>
      ))}
      {added.map((sentence) => (
        <p class="difference" dir="auto">
          <ins>
            <span class="unseen">added: </span>
            <RichText text={sentence} />
          </ins>
        </p>
      ))}
    </>
  );
  return (
    <div class="passage-change">
      {added.length + removed.length > SENTENCES_SHOWN ? (
        <details>
          <summary>
            {count(removed.length, 'sentence')} removed, and {number(added.length)} added
          </summary>
          {sentences}
        </details>
      ) : (
        sentences
      )}
      {added.length + removed.length === 0 && <p>It has the same sentences, in another order.</p>}
      <details>
        <summary>Read the whole new passage</summary>
        <p class="whole" dir="auto">
          <RichText text={passage} />
        </p>
      </details>
    </div>
  );
}

function Answers({ bank, offers, onAnswered }: { bank: string; offers: Offer[]; onAnswered(): void }): VNode | null {
  const { run, error, busy } = useAction();
  if (!may('review')) return null;
  const answer = (action: 'accept' | 'dismiss') => (event: MouseEvent) => {
    // The next change moves up under the pointer, and must not take the second click of a double one.
    if (event.detail > 1) return;
    run(async () => {
      const { results } = await client().passages[action](bank, offers, { by: reviewerName.get().trim() || undefined });
      const stale = results.filter(({ result }) => result === 'stale').length;
      const did = action === 'accept' ? 'Accepted the new passage' : 'Kept the approved passage';
      if (stale < results.length) tell({ tone: 'good', title: `${did} for ${count(results.length - stale, 'item')}` });
      if (stale > 0)
        tell({ tone: 'warn', title: `Nothing was done for ${count(stale, 'item')} that changed meanwhile` });
      onAnswered();
    });
  };
  return (
    <>
      <Failure title="Nothing was changed" error={error} />
      <div class="row">
        <button type="button" class="button small" aria-disabled={busy} onClick={answer('accept')}>
          Use the new passage{offers.length > 1 && ` for ${count(offers.length, 'item')}`}
        </button>
        <button type="button" class="button small" aria-disabled={busy} onClick={answer('dismiss')}>
          Keep the old one
        </button>
      </div>
    </>
  );
}

/** For an item's own view. Nothing, unless a new passage waits for it. */
export function NewPassage({ item, onChanged }: { item: ItemDetail; onChanged(): void }): VNode | null {
  const { id, bank, version, status, passage } = item;
  const load = useLoad(`${id} ${version} ${status}`, async () =>
    status === 'approved' && passage ? (await client().passages.list(bank, { item: id })).passages : [],
  );
  const [offer] = load.value ?? [];
  const onAnswered = (): void => {
    load.reload();
    onChanged();
  };
  if (!offer) return null;
  return (
    <Notice tone="accent" title="The source has changed since this was approved">
      <div class="passage-change">
        <p>It goes out with the approved passage until the new one is accepted.</p>
        <PassageChange offer={offer} />
        <Answers bank={bank} offers={[offer]} onAnswered={onAnswered} />
      </div>
    </Notice>
  );
}

/** For a bank's view, where the items that share a change are answered for together. */
export function NewPassages({
  bank,
  round,
  onAnswered,
}: {
  bank: string;
  round: number;
  onAnswered(): void;
}): VNode | null {
  const load = useLoad(bank, () => client().passages.list(bank, { limit: OFFERS_AT_ONCE }));
  useReloadOn(load, `${round}`);
  const [shown, setShown] = useState(CHANGES_SHOWN);
  const changes = [
    ...groupBy(load.value?.passages ?? [], ({ passageId, added, removed }) =>
      JSON.stringify([passageId, added, removed]),
    ),
  ];
  if (changes.length === 0)
    return <Failure title="Could not load the new passages" error={load.error} retry={load.reload} />;
  return (
    <section class="card">
      <header>
        <h2>New passages for approved items</h2>
        <p class="about">
          Their sources have changed. Each item goes out with the passage that was approved until the new one is
          accepted, and stays approved either way.
        </p>
      </header>
      <ul class="stack">
        {changes.slice(0, shown).map(([key, offers]) => (
          <li class="awaiting" key={key}>
            <h3 dir="auto">{offers[0]?.source}</h3>
            {offers[0] && <PassageChange offer={offers[0]} />}
            <ul>
              {offers.map(({ item, stem }) => (
                <li key={item}>
                  <ItemLink bank={bank} item={item} stem={stem} />
                </li>
              ))}
            </ul>
            <Answers bank={bank} offers={offers} onAnswered={onAnswered} />
          </li>
        ))}
      </ul>
      {changes.length > shown && (
        <div>
          <button type="button" class="button small" onClick={() => setShown(shown + CHANGES_SHOWN)}>
            Show more passages
          </button>
        </div>
      )}
    </section>
  );
}
