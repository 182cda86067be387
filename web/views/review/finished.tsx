import type { VNode } from 'preact';
import type { ListedItem } from '../../../client/index.js';
import { Notice } from '../../parts/notice.js';
import { link } from '../../state/route.js';
import { client } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { count } from '../../words.js';
import { InSight } from './in-sight.js';

/** The listed drafts are decided. Only the server knows whether a filter hides others, or more have come. */
export function Finished({ items, onMore }: { items: ListedItem[]; onMore(): void }): VNode {
  const [first, another] = new Set(items.map((item) => item.bank));
  const bank = another ? undefined : first;
  const query = { bank, status: 'draft', passages: false, limit: 1 } as const;
  const left = useLoad(bank ?? '', () => client().items.list(query)).value?.total;
  return (
    <InSight news={left}>
      <div class="finished">
        {left === 0 ? (
          <Notice tone="good" title={`That was the last draft${bank ? ` in ${bank}` : ''}`} urgent>
            <a href={link('banks', bank)}>Export the approved items</a>
          </Notice>
        ) : (
          <Notice tone="accent" title="You have decided on all of these" urgent>
            <a href={link('review', undefined, { bank })} onClick={onMore}>
              Review the {count(left ?? 0, 'other draft')}
            </a>
          </Notice>
        )}
      </div>
    </InSight>
  );
}
