import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Run } from '../../../../../client/index.js';
import { Dialog } from '../../parts/dialog.js';
import { TextField } from '../../parts/field.js';
import { Icon } from '../../parts/icon.js';
import { Failure, Notice } from '../../parts/notice.js';
import { tell } from '../../state/messages.js';
import { client, may } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { count, messageOf, sentence } from '../../words.js';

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
      {run.status !== 'in-review' && run.pause?.cause !== 'cap' && (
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
            It has made {count(run.delivered, 'item')}. What is made stays in the bank, and the run cannot be resumed.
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

/** A run that has met its cap can go on only with a higher one. */
export function PauseNotice({ run, onChanged }: Props): VNode {
  const [caps, setCaps] = useState({ maxCost: `${run.maxCost ?? ''}`, maxTokens: `${run.maxTokens ?? ''}` });
  const action = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    const raised = { maxCost: Number(caps.maxCost) || undefined, maxTokens: Number(caps.maxTokens) || undefined };
    action.run(() => client().runs.resume(run.id, raised).then(onChanged));
  };
  return (
    <>
      <Notice tone="warn" icon="pause" title="This run is paused">
        <p>{run.pause && sentence(run.pause.reason)}</p>
        {run.pause?.cause === 'cap' && may('admin') && (
          <form class="row caps" onSubmit={submit}>
            {run.maxCost !== undefined && (
              <TextField
                label="Pause at this cost"
                number={{ min: 0, step: 'any' }}
                value={caps.maxCost}
                onChange={(maxCost) => setCaps({ ...caps, maxCost })}
              />
            )}
            {run.maxTokens !== undefined && (
              <TextField
                label="Pause at these tokens"
                number={{ min: 1 }}
                value={caps.maxTokens}
                onChange={(maxTokens) => setCaps({ ...caps, maxTokens })}
              />
            )}
            <button type="submit" class="button primary" aria-disabled={action.busy}>
              Raise and resume
            </button>
          </form>
        )}
      </Notice>
      <Failure title="The run was not resumed" error={action.error} />
    </>
  );
}
