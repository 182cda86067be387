import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RunReport } from '../../../client/index.js';
import { inWords } from '../../in-words.js';
import { Field } from '../../parts/field.js';
import { ModelSelect } from '../../parts/model-select.js';
import { Failure, Notice } from '../../parts/notice.js';
import { RichText } from '../../parts/rich-text.js';
import { client, may } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { count, number, sentence } from '../../words.js';

const MOST_NOTES = 20;

interface Props {
  run: RunReport;
  onRetried(): void;
}

function Retry({ run: { id, retryable, shortfalls, pause, model: own }, onRetried }: Props): VNode | null {
  const [password, setPassword] = useState('');
  const [model, setModel] = useState(own);
  const action = useAction();
  const isLocked = shortfalls.some(({ kind, reason }) => kind === 'input' && /password/i.test(reason));
  const blamesModel = retryable > 0 && !pause && shortfalls.some(({ reason }) => /\bmodel\b/.test(reason));
  if (retryable === 0 && !isLocked) return null;
  const submit = (event: Event): void => {
    event.preventDefault();
    const changes = {
      password: password || undefined,
      model: model === own ? undefined : model,
    };
    action.run(() => client().runs.retry(id, changes).then(onRetried));
  };
  return (
    <>
      <form class="row caps" onSubmit={submit}>
        {blamesModel && <ModelSelect value={model} onChange={setModel} />}
        {isLocked && (
          <Field label="The PDF's password">
            {(named) => (
              <input
                {...named}
                type="password"
                autocomplete="off"
                required={retryable === 0}
                value={password}
                onInput={(event) => setPassword(event.currentTarget.value)}
              />
            )}
          </Field>
        )}
        <button type="submit" class="button" aria-disabled={action.busy}>
          Try failed items again
        </button>
      </form>
      <p>What is made stays, and steps that are paid for are not paid for again.</p>
      <Failure title="The items were not tried again" error={action.error} />
    </>
  );
}

export function Shortfalls({ run, onRetried }: Props): VNode {
  const { shortfalls, warnings, failed, status } = run;
  return (
    <>
      {shortfalls.length > 0 && (
        <Notice
          tone={shortfalls.some(({ kind }) => kind === 'error') ? 'bad' : 'warn'}
          title={`${count(failed, 'item')} could not be made`}
        >
          {shortfalls.slice(0, MOST_NOTES).map(({ source, count: items, reason, problem }) => (
            <p dir="auto">
              <strong>{source}</strong>
              {items > 1 && ` (${count(items, 'item')})`} · {sentence(reason)}
              {problem && (
                <>
                  <br />
                  <q>
                    <RichText text={problem} />
                  </q>
                </>
              )}
            </p>
          ))}
          {shortfalls.length > MOST_NOTES && <p>And {count(shortfalls.length - MOST_NOTES, 'other reason')}.</p>}
          {status !== 'running' && may('admin') && <Retry run={run} onRetried={onRetried} />}
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warn" title="From reading the sources">
          {warnings.slice(0, MOST_NOTES).map((warning) => (
            <p>{inWords(warning)}</p>
          ))}
          {warnings.length > MOST_NOTES && <p>And {number(warnings.length - MOST_NOTES)} more.</p>}
        </Notice>
      )}
    </>
  );
}
