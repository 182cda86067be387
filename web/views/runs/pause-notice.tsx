import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Run } from '../../../client/index.js';
import { TextField } from '../../parts/field.js';
import { ModelSelect } from '../../parts/model-select.js';
import { Failure, Notice } from '../../parts/notice.js';
import { client, may } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { sentence } from '../../words.js';

type Pause = NonNullable<Run['pause']>;

const WORDS: Record<Pause['cause'], { title: string; advice?: string }> = {
  operator: { title: 'This run is paused' },
  cap: { title: 'This run is paused at its limit', advice: 'The amount below should be enough to finish it.' },
  quota: { title: "Paused: the model's account is out of credit", advice: 'Resume once it has more.' },
  credentials: {
    title: 'Paused: the key for the model does not work',
    advice: 'Resume once whoever runs this server has mended it.',
  },
  'unknown-model': { title: 'Paused: there is no such model', advice: 'Choose another, and resume.' },
  outage: { title: 'Paused: the model is not answering', advice: 'Resume once it is back.' },
};

/** Says why, and asks for what the run needs to go on: a higher cap, or perhaps another model. */
export function PauseNotice({ id, pause, onChanged }: { id: string; pause: Pause; onChanged(): void }): VNode {
  const { cause, reason, suggested = {} } = pause;
  const [form, setForm] = useState({
    maxCost: `${suggested.maxCost ?? ''}`,
    maxTokens: `${suggested.maxTokens ?? ''}`,
    model: pause.model ?? '',
  });
  const action = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    const { model } = form;
    const changes = {
      maxCost: Number(form.maxCost) || undefined,
      maxTokens: Number(form.maxTokens) || undefined,
      model: model && model !== pause.model ? model : undefined,
    };
    action.run(() => client().runs.resume(id, changes).then(onChanged));
  };
  const { title, advice } = WORDS[cause];
  return (
    <>
      <Notice tone="warn" icon="pause" title={title}>
        <p>{sentence(reason)}</p>
        {advice && <p>Nothing is lost. {may('admin') && advice}</p>}
        {advice && may('admin') && (
          <form class="row caps" onSubmit={submit}>
            {suggested.maxCost !== undefined && (
              <TextField
                label="Pause at this cost"
                number={{ min: 0, step: 'any' }}
                value={form.maxCost}
                onChange={(maxCost) => setForm({ ...form, maxCost })}
              />
            )}
            {suggested.maxTokens !== undefined && (
              <TextField
                label="Pause at these tokens"
                number={{ min: 1 }}
                value={form.maxTokens}
                onChange={(maxTokens) => setForm({ ...form, maxTokens })}
              />
            )}
            {pause.model && <ModelSelect value={form.model} onChange={(model) => setForm({ ...form, model })} />}
            <button type="submit" class="button primary" aria-disabled={action.busy}>
              {cause === 'cap' ? 'Raise and resume' : 'Resume'}
            </button>
          </form>
        )}
      </Notice>
      <Failure title="The run was not resumed" error={action.error} />
    </>
  );
}
