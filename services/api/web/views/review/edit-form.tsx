import type { VNode } from 'preact';
import type { Changes, ItemDetail } from '../../../../../client/index.js';
import { keyText } from '../../../../../domain/items/item.js';
import { Field } from '../../parts/field.js';
import { Failure, Notice } from '../../parts/notice.js';
import { useShared } from '../../state/shared.js';
import { useAction } from '../../state/use-action.js';
import { Changed } from './changed.js';
import { decide, fellThrough } from './decide.js';
import { editDraft } from './drafts.js';
import { EditOptions } from './edit-options.js';
import { ReviewForm } from './review-form.js';

export function EditForm({ item, onClose }: { item: ItemDetail; onClose(): void }): VNode {
  const stored = editDraft(item.id);
  const draft = useShared(stored);
  const changes = draft?.changes ?? {};
  const change = (more: Changes): void =>
    stored.set({ version: draft?.version ?? item.version, changes: { ...changes, ...more } });
  const begunOn = item.versions.find(({ version }) => version === draft?.version);
  const { run, busy, error } = useAction();

  const save = async (): Promise<void> => {
    const first = draft ? await decide([{ item: item.id, version: item.version, action: 'edit', changes }]) : [];
    if (!first.some(fellThrough)) onClose();
  };
  const discard = (): void => {
    stored.set(null);
    onClose();
  };
  const text = (part: 'stem' | 'key' | 'explanation' | 'alt', label: string, value: string, hint?: string): VNode => (
    <Field label={label} hint={hint}>
      {(named) => (
        <textarea
          {...named}
          dir="auto"
          required={part !== 'explanation'}
          value={changes[part] ?? value}
          onInput={(event) => change({ [part]: event.currentTarget.value })}
        />
      )}
    </Field>
  );

  return (
    <ReviewForm name="Edit the item" onSubmit={() => run(save)} onClose={onClose}>
      {begunOn && begunOn.version !== item.version && (
        <Notice tone="warn" title={`The item became version ${item.version} while you were editing`} urgent>
          <p>Your text is kept below. Save again to apply it to the new version, which differs in this:</p>
          <Changed before={begunOn} after={item} />
        </Notice>
      )}
      {text('stem', 'Question', item.stem, 'LaTeX between \\( and \\) is typeset.')}
      {typeof item.key === 'string' ? (
        <EditOptions options={changes.options ?? item.options} keyId={changes.key ?? item.key} onChange={change} />
      ) : (
        text('key', 'Answer', keyText(item))
      )}
      {text('explanation', item.kind === 'math' ? 'Worked solution' : 'Explanation', item.explanation)}
      {item.figure && text('alt', 'Description of the figure', item.figure.alt)}
      <Failure title="The edit was not saved, and your text is kept" error={error} />
      <div class="row">
        <button type="submit" class="button primary" aria-disabled={busy}>
          {busy && <span class="spinner" />} Save and check again
        </button>
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
        {draft && (
          <button type="button" class="button quiet push" onClick={discard}>
            Discard changes
          </button>
        )}
      </div>
    </ReviewForm>
  );
}
