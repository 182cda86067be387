import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ItemDetail } from '../../../client/index.js';
import { staleLabel, staleWords } from '../../../domain/items/stale.js';
import { Checkbox } from '../../parts/field.js';
import { Notice } from '../../parts/notice.js';
import { RichText } from '../../parts/rich-text.js';
import { useAction } from '../../state/use-action.js';
import { capitalised } from '../../words.js';
import { decideInBackground, seen } from './decide.js';

/** What an edit has left behind. Without `onEdit`, the reader may not decide. */
export function StaleParts({ item, onEdit }: { item: ItemDetail; onEdit?(): void }): VNode {
  const parts = item.stale ?? [];
  const [ticked, setTicked] = useState<string[]>([]);
  const { run, busy } = useAction();
  const confirm = (some: string[]): void =>
    run(() =>
      decideInBackground([{ ...seen(item), action: 'edit', changes: { confirm: some } }], { verb: 'confirmed' }),
    );
  const described = (part: string): VNode => (
    <>
      <b>
        {capitalised(staleLabel(item, part))}
        {part !== 'figure' && ':'}
      </b>{' '}
      {part !== 'figure' && (
        <span dir="auto">
          <RichText text={staleWords(item, part)} />
        </span>
      )}
    </>
  );
  return (
    <Notice tone="warn" title="Check these parts before you approve">
      <p>They were written before the question or its key was changed. Edit them, or confirm those that still fit.</p>
      <ul class="stale-parts">
        {parts.map((part) => (
          <li key={part}>
            {onEdit ? (
              <Checkbox
                checked={ticked.includes(part)}
                onChange={(on) => setTicked(on ? [...ticked, part] : ticked.filter((other) => other !== part))}
              >
                {described(part)}
              </Checkbox>
            ) : (
              described(part)
            )}
          </li>
        ))}
      </ul>
      {onEdit && (
        <div class="row">
          <button type="button" class="button small" onClick={onEdit}>
            Change them
          </button>
          <button
            type="button"
            class="button small"
            aria-disabled={busy}
            onClick={() => confirm(ticked.length > 0 ? ticked : parts)}
          >
            {ticked.length > 0 ? `Confirm the ${ticked.length} ticked` : 'Confirm all'}
          </button>
        </div>
      )}
    </Notice>
  );
}
