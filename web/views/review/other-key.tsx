import type { VNode } from 'preact';
import type { ItemDetail } from '../../../client/index.js';
import { OTHER_KEY } from '../../../domain/items/other-key.js';
import { inWords } from '../../in-words.js';
import { Notice } from '../../parts/notice.js';
import { decideInBackground, seen } from './decide.js';

export function OtherKey({ item, free }: { item: ItemDetail; free: boolean }): VNode | null {
  const doubt = item.warnings.find(({ rule }) => rule === OTHER_KEY);
  if (!doubt) return null;
  const keep = (): void =>
    void decideInBackground([{ ...seen(item), action: 'edit', changes: { confirm: ['key'] } }], { verb: 'confirmed' });
  return (
    <Notice tone="warn" icon="flag" title="An imported file has another key">
      <p dir="auto">{inWords(doubt.message)}</p>
      {free && (
        <button type="button" class="button small" onClick={keep}>
          This item's key is right
        </button>
      )}
    </Notice>
  );
}
