import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Run } from '../../../client/index.js';
import { Dialog } from '../../parts/dialog.js';
import { Icon } from '../../parts/icon.js';
import { tell } from '../../state/messages.js';
import { client } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { count, messageOf } from '../../words.js';

interface Props {
  run: Run;
  onChanged(): void;
}

export function RunControls({ run, onChanged }: Props): VNode {
  const [confirming, setConfirming] = useState(false);
  const action = useAction();
  const steer = (how: 'pause' | 'resume' | 'cancel'): void => {
    setConfirming(false);
    action.run(() =>
      client()
        .runs[how](run.id)
        .then(onChanged, (error) => tell({ tone: 'bad', title: `Could not ${how} the run. ${messageOf(error)}` })),
    );
  };
  const paused = run.status === 'paused';
  return (
    <>
      {run.status !== 'in-review' && (!run.pause || run.pause.cause === 'operator') && (
        <button
          type="button"
          class="button"
          aria-disabled={action.busy}
          onClick={() => steer(paused ? 'resume' : 'pause')}
        >
          <Icon name={paused ? 'play' : 'pause'} /> {paused ? 'Resume' : 'Pause'}
        </button>
      )}
      <button type="button" class="button danger" aria-disabled={action.busy} onClick={() => setConfirming(true)}>
        Cancel run
      </button>
      {confirming && (
        <Dialog title="Cancel this run?" onClose={() => setConfirming(false)}>
          <p>
            It has made {count(run.delivered, 'item')}. What is made stays in the bank, and you can try the rest again
            later.
          </p>
          <div class="row">
            <button type="button" class="button push" onClick={() => setConfirming(false)}>
              Let it go on
            </button>
            <button type="button" class="button danger" onClick={() => steer('cancel')}>
              Cancel the run
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
