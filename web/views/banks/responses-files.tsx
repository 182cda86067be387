import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ResponseFile } from '../../../schemas/responses.js';
import { Icon } from '../../parts/icon.js';
import { Failure } from '../../parts/notice.js';
import { client } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { count, moment } from '../../words.js';

/** The files that the bank's figures are pooled from, newest first. */
export function ResponseFiles(props: { bank: string; files: ResponseFile[]; onRemoved(): void }): VNode | null {
  const [doomed, setDoomed] = useState<string>();
  const { run, error } = useAction();
  const remove = (id: string): void =>
    run(async () => {
      await client().responses.remove(props.bank, id);
      props.onRemoved();
    });
  if (props.files.length === 0) return null;
  return (
    <section class="stack response-files">
      <h3>Added so far</h3>
      <ul class="files">
        {props.files.toReversed().map(({ id, name, learners, addedAt }) => (
          <li key={id}>
            <Icon name="document" />
            <span>
              <bdi>{name}</bdi>
              <small>
                {count(learners, 'learner')}, {moment(addedAt)}
              </small>
            </span>
            <button
              type="button"
              class="button quiet small square push"
              aria-label={`Remove ${name}`}
              aria-expanded={doomed === id}
              onClick={() => setDoomed(doomed === id ? undefined : id)}
            >
              <Icon name="cross" />
            </button>
            {doomed === id && (
              <button type="button" class="button small confirm" onClick={() => remove(id)}>
                Take its answers out of the figures
              </button>
            )}
          </li>
        ))}
      </ul>
      <Failure title="It was not removed" error={error} />
    </section>
  );
}
