import type { VNode } from 'preact';
import { ANY_STATUS } from '../../parts/item-filters.js';
import { Empty } from '../../parts/notice.js';
import { link, type Query } from '../../state/route.js';
import { may } from '../../state/session.js';

export function NothingToReview({ query: { bank, run, status, item: _, ...filters } }: { query: Query }): VNode {
  if (status !== 'draft' || Object.keys(filters).length > 0) {
    return (
      <Empty icon="search" title="No items match">
        <p>Try fewer words, or fewer filters.</p>
        <a class="button" href={link('review', undefined, { bank, run, status: ANY_STATUS })}>
          Clear the filters
        </a>
      </Empty>
    );
  }
  return (
    <Empty icon="inbox" title="No drafts are waiting">
      <p>New items arrive here as drafts, and are exported once you approve them.</p>
      <div class="row">
        {may('admin') && (
          <a class="button primary" href={link('create', undefined, { bank })}>
            Create items
          </a>
        )}
        <a class="button" href={link('banks', bank)}>
          {bank ? 'Open the bank' : 'See the banks'}
        </a>
      </div>
    </Empty>
  );
}
