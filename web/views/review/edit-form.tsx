import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Changes, ItemDetail, ItemVersion } from '../../../client/index.js';
import { keyText } from '../../../domain/items/item.js';
import { type Choices, mergeEdit } from '../../../domain/items/merge-edit.js';
import { Field, Select } from '../../parts/field.js';
import { Failure } from '../../parts/notice.js';
import { useShared } from '../../state/shared.js';
import { useAction } from '../../state/use-action.js';
import { Conflict } from './conflict.js';
import { decide, fellThrough, seen } from './decide.js';
import { editDraft } from './drafts.js';
import { EditEvidence } from './edit-evidence.js';
import { EditOptions } from './edit-options.js';
import { InSight } from './in-sight.js';
import { ReviewForm } from './review-form.js';

const MAY_NOT_FIT = 'This was written before the question or its key was changed.';
const LATEX = 'LaTeX between \\( and \\) is typeset.';
const STEM_HINTS = {
  reading: LATEX,
  math: `If you change the problem, the answers, figure and solution that you leave alone are made again. ${LATEX}`,
};
const FIGURE_CHOICES: [string, string][] = [
  ['', 'Keep it, while it fits'],
  ['redraw', 'Draw it again from the question'],
  ['remove', 'Remove it'],
];

export function EditForm({ item, onClose }: { item: ItemDetail; onClose(): void }): VNode {
  const stored = editDraft(item.id);
  const draft = useShared(stored);
  const [firstVersion] = useState(draft?.version ?? item.version);
  const versionOf = (wanted?: number): ItemVersion | undefined =>
    item.versions.find(({ version }) => version === wanted && version < item.version);
  const [base, begunOn] = [versionOf(draft?.version), versionOf(firstVersion)];
  const choices = draft?.settled?.version === item.version ? draft.settled.choices : {};
  const { changes, clashes } =
    draft && base ? mergeEdit(base, draft.changes, item, choices) : { changes: draft?.changes ?? {}, clashes: [] };
  const change = (more: Changes): void => stored.set({ version: item.version, changes: { ...changes, ...more } });
  const choose = (choice: Choices): void =>
    stored.set(draft && { ...draft, settled: { version: item.version, choices: { ...choices, ...choice } } });
  const { run, busy, error } = useAction();
  const cited = item.evidence.map(({ quote }) => quote);
  const hintFor = (part: string): string | undefined => (item.stale?.includes(part) ? MAY_NOT_FIT : undefined);

  const save = async (): Promise<void> => {
    if (clashes.length > 0) return;
    if (Object.keys(changes).length === 0) return discard();
    const [outcome] = await decide([{ ...seen(item), action: 'edit', changes }]);
    if (!outcome || !fellThrough(outcome)) return onClose();
    // A new version is told by the conflict's own notice.
    if (outcome.current.version === item.version) throw new Error(outcome.reason);
  };
  const discard = (): void => {
    stored.set(null);
    onClose();
  };
  const text = (part: 'stem' | 'key' | 'explanation' | 'alt', label: string, value: string, hint?: string): VNode => (
    <Field label={label} hint={hint ?? hintFor(part)}>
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
      {begunOn && <Conflict {...{ begunOn, item, clashes }} onChoose={choose} />}
      <fieldset class="stack" disabled={clashes.length > 0}>
        {text('stem', 'Question', item.stem, STEM_HINTS[item.kind])}
        {typeof item.key === 'string' ? (
          <EditOptions
            options={changes.options ?? item.options}
            keyId={changes.key ?? item.key}
            hintFor={hintFor}
            onChange={change}
          />
        ) : (
          text('key', 'Answer', keyText(item))
        )}
        {text('explanation', item.kind === 'math' ? 'Worked solution' : 'Explanation', item.explanation)}
        {item.passage && (
          <EditEvidence
            passage={item.passage}
            cited={cited}
            quotes={changes.evidence ?? cited}
            hint={hintFor('evidence')}
            onChange={(evidence) => change({ evidence })}
          />
        )}
        {item.figure && (
          <Select
            label="Figure"
            value={changes.figure}
            choices={FIGURE_CHOICES.filter(([value]) => value !== 'redraw' || item.kind === 'math')}
            onChange={(figure) => change({ figure: (figure || undefined) as Changes['figure'] })}
          />
        )}
        {item.figure && changes.figure !== 'remove' && text('alt', 'Description of the figure', item.figure.alt)}
      </fieldset>
      <InSight news={error}>
        <Failure title="The edit was not saved, and your text is kept" error={error} />
      </InSight>
      <div class="row">
        <button type="submit" class="button primary" aria-disabled={busy || clashes.length > 0}>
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
