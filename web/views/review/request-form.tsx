import type { VNode } from 'preact';
import type { ListedItem } from '../../../client/index.js';
import { Field } from '../../parts/field.js';
import { Failure } from '../../parts/notice.js';
import { useShared } from '../../state/shared.js';
import { useAction } from '../../state/use-action.js';
import { count } from '../../words.js';
import { decide, fellThrough, seen } from './decide.js';
import { requestDraft } from './drafts.js';
import { InSight } from './in-sight.js';
import { ReviewForm } from './review-form.js';

const EXAMPLES = {
  reading: 'Such as: use simpler words, and make the distractors more tempting.',
  math: 'Such as: different numbers, ask for the area instead, new distractors, or make it free-form.',
};

export function RequestForm(props: { items: ListedItem[]; bulk: boolean; onClose(sent: boolean): void }): VNode {
  const { items, bulk, onClose } = props;
  const draft = requestDraft(bulk ? undefined : items[0]?.id);
  const feedback = useShared(draft);
  const { run, busy, error } = useAction();
  const decided = items.filter(({ status }) => status !== 'draft').length;
  const reopens = decided > 0 ? ` ${count(decided, 'decided item')} will need a new decision.` : '';
  const send = async (): Promise<void> => {
    const first = await decide(
      items.map((item) => ({ ...seen(item), action: 'revise', feedback })),
      { bulk },
    );
    if (!first.every(fellThrough)) onClose(true);
  };
  return (
    <ReviewForm name="Revision request" onSubmit={() => run(send)} onClose={() => onClose(false)}>
      <Field
        label={bulk ? `What should change in ${count(items.length, 'selected item')}?` : 'What should change?'}
        hint={`${EXAMPLES[items[0]?.kind ?? 'reading']} The new version goes through every check again.${reopens}`}
      >
        {(named) => (
          <textarea
            {...named}
            required
            dir="auto"
            maxLength={4000}
            value={feedback}
            onInput={(event) => draft.set(event.currentTarget.value)}
          />
        )}
      </Field>
      <InSight news={error}>
        <Failure title="The request was not sent, and your text is kept" error={error} />
      </InSight>
      <div class="row">
        <button type="submit" class="button primary" aria-disabled={busy}>
          {busy && <span class="spinner" />} Send request
        </button>
        <button type="button" class="button" onClick={() => onClose(false)}>
          Close
        </button>
      </div>
    </ReviewForm>
  );
}
