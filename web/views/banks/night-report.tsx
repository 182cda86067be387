import type { VNode } from 'preact';
import type { NightChange, NightReport } from '../../../client/index.js';
import { inWords } from '../../in-words.js';
import { Badge, type Tone } from '../../parts/badge.js';
import { ANY_STATUS } from '../../parts/item-filters.js';
import { Failure, Notice } from '../../parts/notice.js';
import { Stats } from '../../parts/page.js';
import { RichText } from '../../parts/rich-text.js';
import { link } from '../../state/route.js';
import { client } from '../../state/session.js';
import { usePages } from '../../state/use-pages.js';
import { count, label, money, number } from '../../words.js';

const CHANGES_AT_ONCE = 10;
const TONES: Record<NightChange['change'], Tone> = { added: 'good', changed: 'accent', retired: 'bad', kept: 'plain' };

/** An item that a preview would make has no id, and nowhere to link to. */
export function ItemLink({ bank, item, stem }: { bank: string; item: string; stem: string }): VNode {
  if (!item) return <span>{stem}</span>;
  return (
    <a dir="auto" href={link('review', undefined, { bank, status: ANY_STATUS, item })}>
      <RichText text={stem} />
    </a>
  );
}

function Changes({ night }: { night: NightReport }): VNode {
  const { entries, error, more } = usePages(async (cursor) => {
    const { changes, nextCursor } = await client().nights.changes(night.bank, night.id, {
      cursor,
      limit: CHANGES_AT_ONCE,
    });
    return { entries: changes, nextCursor };
  });
  return (
    <>
      {entries.length > 0 && (
        <ul class="changes">
          {entries.map(({ item, stem, change, reason, message, detail, reviewed, acceptedBy }) => (
            <li>
              {reason === 'held' ? (
                <Badge tone="warn">Held</Badge>
              ) : (
                <Badge tone={TONES[change]}>{label(change)}</Badge>
              )}
              <div>
                <ItemLink bank={night.bank} item={item} stem={stem} />{' '}
                {reviewed && change !== 'kept' && <Badge tone="warn">Had been reviewed</Badge>}
                <p class="about">
                  {message} {detail && <q dir="auto">{detail}</q>} {acceptedBy && `Accepted by ${acceptedBy}.`}
                </p>
              </div>
            </li>
          ))}
        </ul>
      )}
      <Failure title="Could not load the changes" error={error} />
      {more && (
        <div>
          <button type="button" class="button small" onClick={more}>
            Show more changes
          </button>
        </div>
      )}
    </>
  );
}

export function Report({ night }: { night: NightReport }): VNode {
  const { counts, usage, reason, unfilled, held, troubles, troubleCount, dryRun } = night;
  const possible = usage.unconfirmedCost
    ? `Up to ${money(usage.unconfirmedCost)} more for calls that never answered`
    : undefined;
  if (night.status === 'running')
    return (
      <p class="about" role="status">
        {dryRun ? 'Reading the sources…' : 'The bank will change all at once, when this run ends.'}
      </p>
    );
  return (
    <>
      {reason && <Notice tone={night.status === 'failed' ? 'bad' : 'warn'}>{inWords(reason)}</Notice>}
      <Stats
        stats={[
          ...Object.entries(counts).map(([change, value]): [string, string] => [label(change), number(value)]),
          held > 0 && ['Held', number(held)],
          unfilled > 0 && ['Unfilled', number(unfilled)],
          !dryRun &&
            (usage.cost === null ? ['Model calls', number(usage.calls)] : ['Cost', money(usage.cost), possible]),
        ]}
      />
      {troubleCount > 0 && (
        <Notice tone="warn" title={`${count(troubleCount, 'thing')} to look into`}>
          {troubles.map(({ source, message }) => (
            <p>
              <strong>{source}:</strong> {inWords(message)}
            </p>
          ))}
          {troubleCount > troubles.length && <p>And {number(troubleCount - troubles.length)} more.</p>}
        </Notice>
      )}
      <Changes key={night.id} night={night} />
    </>
  );
}
