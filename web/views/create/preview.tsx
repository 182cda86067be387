import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ItemModelSample, ItemModelSummary } from '../../../schemas/item-models.js';
import { Dialog } from '../../parts/dialog.js';
import { Await } from '../../parts/notice.js';
import { client } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { label } from '../../words.js';
import { Picture } from '../review/figure.js';
import { Question } from '../review/question.js';

interface Props {
  model: ItemModelSummary;
  isPicked: boolean;
  onPick(isPicked: boolean): void;
  onClose(): void;
}

/** An item of this model, which is not stored. */
export function Preview({ model: { id }, isPicked, onPick, onClose }: Props): VNode {
  const [seed, setSeed] = useState(0);
  const load = useLoad(`${id} ${seed}`, async () => (await client().itemModels.get(id, { seed })).samples);
  // The dialog would jump if it emptied between two draws.
  const last = useRef<ItemModelSample[]>(undefined);
  last.current = load.value ?? last.current;
  const pick = (): void => {
    onPick(!isPicked);
    onClose();
  };
  return (
    <Dialog title={label(id)} wide onClose={onClose}>
      <div class="row">
        <button type="button" class="button" onClick={() => setSeed(seed + 1)}>
          Other numbers
        </button>
        <button type="button" class="button primary" onClick={pick}>
          {isPicked ? 'Leave this out' : 'Pick this'}
        </button>
      </div>
      <Await load={{ ...load, value: last.current }} what="an example">
        {(samples) =>
          samples.map(({ figure, ...item }) => (
            <Question item={{ ...item, kind: 'math' }}>
              {figure && (
                <Picture
                  name={figure.svg}
                  alt={figure.alt}
                  read={async () => new Blob([figure.svg], { type: 'image/svg+xml' })}
                />
              )}
            </Question>
          ))
        }
      </Await>
    </Dialog>
  );
}
