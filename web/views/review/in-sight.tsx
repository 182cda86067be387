import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Scrolls to its content whenever there is a new `news`. A form may be far longer than the window. */
export function InSight({ news, children }: { news: unknown; children: ComponentChildren }): VNode | null {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [news]);
  return news === undefined ? null : (
    <div ref={box} class="in-sight">
      {children}
    </div>
  );
}
