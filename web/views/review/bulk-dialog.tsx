// Says what a decision about a selection will do, and what it will leave alone, before anything is sent.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedItem } from '../../../client/index.js';
import { Dialog } from '../../parts/dialog.js';
import { Checkbox } from '../../parts/field.js';
import { RichText } from '../../parts/rich-text.js';
import { capitalised, count, number } from '../../words.js';

const MOST_SHOWN = 5;

interface Props {
  action: 'approve' | 'reject';
  selected: ListedItem[];
  /** The status that the queue is filtered by. */
  listing?: string;
  onConfirm(items: ListedItem[]): void;
  onClose(): void;
}

export function BulkDialog({ action, selected, listing, onConfirm, onClose }: Props): VNode {
  const [wanted, opposite] = action === 'approve' ? ['approved', 'rejected'] : ['rejected', 'approved'];
  const [overturning, setOverturning] = useState(listing === opposite);
  const whyLeft = ({ status, stale, pending }: ListedItem): string | undefined => {
    if (status === wanted) return `already ${wanted}`;
    if (status === 'retired') return 'retired';
    if (pending) return 'being worked on';
    if (stale && action === 'approve') return 'with parts to check after an edit';
    return status === opposite && !overturning ? opposite : undefined;
  };
  const reasons = selected.map(whyLeft);
  const targets = selected.filter((_, index) => !reasons[index]);
  const decided = selected.filter(({ status }) => status === opposite).length;
  const concerns: [string, number][] = [
    ['with a key that is not verified', targets.filter(({ verification }) => verification === 'unverified').length],
    ['with warnings', targets.filter(({ warnings }) => warnings.length > 0).length],
    ["flagged by learners' answers or an import", targets.filter(({ flags }) => flags.length > 0).length],
  ];
  const among = concerns.flatMap(([words, many]) => (many > 0 ? `${number(many)} ${words}` : []));
  const left = [...new Set(reasons)].flatMap((reason) =>
    reason ? `${number(reasons.filter((other) => other === reason).length)} ${reason}` : [],
  );
  const deed = `${capitalised(action)} ${count(targets.length, 'item')}`;
  return (
    <Dialog title={targets.length > 0 ? `${deed}?` : `Nothing to ${action}`} onClose={onClose}>
      <div class="stack">
        {targets.length > 0 && (
          <ul class="chosen">
            {targets.slice(0, MOST_SHOWN).map(({ id, stem }) => (
              <li key={id} dir="auto">
                <RichText text={stem} />
              </li>
            ))}
            {targets.length > MOST_SHOWN && <li>And {count(targets.length - MOST_SHOWN, 'other')}.</li>}
          </ul>
        )}
        {action === 'approve' && among.length > 0 && <p>Among them: {among.join(', ')}.</p>}
        {left.length > 0 && <p>Left as they are: {left.join(', ')}.</p>}
        {decided > 0 && (
          <Checkbox checked={overturning} onChange={setOverturning}>
            {capitalised(action)} the {count(decided, `${opposite} item`)} too
          </Checkbox>
        )}
        <div class="row">
          {targets.length > 0 && (
            <button
              type="button"
              class={`button ${action === 'approve' ? 'primary' : 'danger'}`}
              // The second half of a double click on the button that opened this may land here.
              onClick={({ detail }) => detail > 1 || onConfirm(targets)}
            >
              {deed}
            </button>
          )}
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </div>
    </Dialog>
  );
}
