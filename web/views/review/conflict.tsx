import type { VNode } from 'preact';
import type { ItemDetail, ItemVersion } from '../../../client/index.js';
import type { Choices, Clash } from '../../../domain/items/merge-edit.js';
import { Notice } from '../../parts/notice.js';
import { Changed } from './changed.js';
import { InSight } from './in-sight.js';

interface Props {
  begunOn: ItemVersion;
  item: ItemDetail;
  clashes: Clash[];
  onChoose(choice: Choices): void;
}

/** What others did while an edit was being typed, and a choice wherever both changed the same thing. */
export function Conflict({ begunOn, item, clashes, onChoose }: Props): VNode {
  const side = ({ id, ...clash }: Clash, which: 'mine' | 'theirs'): VNode => (
    <div class="row">
      <button type="button" class="button small" onClick={() => onChoose({ [id]: which })}>
        {which === 'mine' ? 'Keep mine' : 'Keep theirs'}
      </button>
      <span dir="auto">{clash[which] || '(empty)'}</span>
    </div>
  );
  return (
    <InSight news={item.version}>
      <Notice tone="warn" title={`The item became version ${item.version} while you were editing`} urgent>
        {clashes.length > 0 ? (
          <>
            <p>You both changed these. Choose for each, and then save again.</p>
            {clashes.map((clash) => (
              <fieldset key={clash.id} class="clash">
                <legend>{clash.name}</legend>
                {side(clash, 'mine')}
                {side(clash, 'theirs')}
              </fieldset>
            ))}
          </>
        ) : (
          <>
            <p>The form now has their changes together with yours. Look it over, and save again. They changed this:</p>
            <Changed before={begunOn} after={item} />
          </>
        )}
      </Notice>
    </InSight>
  );
}
