import type { VNode } from 'preact';
import { withQuery } from '../state/route.js';

/** Cursors only go forward. The browser's back button goes back a page. */
export function Pager({ cursor, nextCursor }: { cursor?: string; nextCursor: string | null }): VNode | null {
  if (!cursor && !nextCursor) return null;
  const toTop = (event: Event): void => (event.currentTarget as Element).closest('.card')?.scrollIntoView();
  return (
    <div class="more">
      {cursor && (
        <a class="button small" href={withQuery({ cursor: undefined })} onClick={toTop}>
          First page
        </a>
      )}
      {nextCursor && (
        <a class="button small" href={withQuery({ cursor: nextCursor })} onClick={toTop}>
          Next page
        </a>
      )}
    </div>
  );
}
