import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Await } from '../parts/notice.js';
import { Page } from '../parts/page.js';
import { go, link } from '../state/route.js';
import { client, may } from '../state/session.js';
import { useLoad } from '../state/use-load.js';

/** Opens on the drafts if any are waiting, and otherwise where items come from. */
export function Home(): VNode | null {
  const drafts = useLoad('drafts', () => client().items.list({ status: 'draft', limit: 1, passages: false }));
  useEffect(() => {
    if (drafts.value) go(link(drafts.value.items.length ? 'review' : may('admin') ? 'create' : 'banks'), 'replace');
  }, [drafts.value]);
  return drafts.error ? (
    <Page title="Itemwright">
      <Await load={drafts} what="the items">
        {() => null}
      </Await>
    </Page>
  ) : null;
}
