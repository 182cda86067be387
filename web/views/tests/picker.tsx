import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Item, SubstituteQuery } from '../../../client/index.js';
import { Badge } from '../../parts/badge.js';
import { Dialog } from '../../parts/dialog.js';
import { Checkbox, TextField } from '../../parts/field.js';
import { Await, Empty } from '../../parts/notice.js';
import { client } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { count } from '../../words.js';
import type { Plan } from './draft.js';
import { Asked } from './forms.js';

interface PickerProps {
  title: string;
  query: SubstituteQuery;
  /** What it offers at first must fit this. */
  section?: Plan['sections'][number];
  onPick(item: Item): void;
  onClose(): void;
}

export function Picker({ title, query, section: { tags, type, kind } = {}, onPick, onClose }: PickerProps): VNode {
  const [words, setWords] = useState('');
  const [isWide, setIsWide] = useState(false);
  const request = { ...query, ...(!isWide && { tags, type, kind }), q: words.trim().slice(0, 500) || undefined };
  const load = useLoad(JSON.stringify(request), async () => {
    // Typing would otherwise have the server read the bank for every letter.
    if (request.q) await new Promise((resolve) => setTimeout(resolve, 300));
    return latest.current === request.q ? client().tests.substitutes(request) : { total: 0, items: [] };
  });
  const latest = useRef(request.q);
  latest.current = request.q;
  return (
    <Dialog title={title} wide onClose={onClose}>
      <div class="stack">
        <TextField label="Search" value={words} onChange={setWords} />
        {(tags || type || kind) && (
          <Checkbox checked={isWide} onChange={setIsWide}>
            Look in the whole bank, beyond this section
          </Checkbox>
        )}
        <Await load={load} what="the questions">
          {({ total, items }) =>
            total === 0 ? (
              <Empty icon="search" title="No other question fits">
                <p>Those on other forms are left out, and those that would give an answer away.</p>
              </Empty>
            ) : (
              <>
                <p class="about" role="status">
                  {total > items.length ? `The first ${items.length} of ${total} questions` : count(total, 'question')}
                </p>
                <ol class="questions">
                  {items.map((item) => (
                    <li key={item.id}>
                      <Asked item={item} />
                      <div class="row">
                        {item.tags?.difficulty && <Badge>{item.tags.difficulty[0]}</Badge>}
                        {item.passage && <Badge>On “{item.passage.slice(0, 30)}…”</Badge>}
                        <button type="button" class="button small push" onClick={() => onPick(item)}>
                          Use this question
                        </button>
                      </div>
                    </li>
                  ))}
                </ol>
              </>
            )
          }
        </Await>
      </div>
    </Dialog>
  );
}
