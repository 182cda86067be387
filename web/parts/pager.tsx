import type { VNode } from 'preact';
import { route, withQuery } from '../state/route.js';

const FIRST = '-';

/** Cursors only go forward, so the address keeps those of the earlier pages. */
export function Pager({ cursor, nextCursor }: { cursor?: string; nextCursor: string | null }): VNode | null {
  if (!cursor && !nextCursor) return null;
  const earlier = (cursor && route.get().query.earlier?.split('\n')) || [];
  const toTop = (event: Event): void => (event.currentTarget as Element).closest('.card')?.scrollIntoView();
  /** To the last page of `trail`. */
  const button = (text: string, trail: string[]): VNode => {
    const to = trail.at(-1);
    const href = withQuery({ cursor: to === FIRST ? undefined : to, earlier: trail.slice(0, -1).join('\n') });
    return (
      <a class="button small" href={href} onClick={toTop}>
        {text}
      </a>
    );
  };
  return (
    <div class="more">
      {cursor && earlier.at(-1) !== FIRST && button('First page', [FIRST])}
      {earlier.length > 0 && button('Previous page', earlier)}
      {nextCursor && button('Next page', [...earlier, cursor ?? FIRST, nextCursor])}
    </div>
  );
}
