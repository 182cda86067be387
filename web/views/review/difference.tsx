import { diffWords } from 'diff';
import type { VNode } from 'preact';

export function Difference({ before, after }: { before: string; after: string }): VNode {
  return (
    <span class="difference" dir="auto">
      {diffWords(before, after).map(({ added, removed, value }, place) => {
        if (!added && !removed) return value;
        const Mark = added ? 'ins' : 'del';
        return (
          <Mark key={place}>
            <span class="unseen">{added ? 'added: ' : 'removed: '}</span>
            {value}
          </Mark>
        );
      })}
    </span>
  );
}
