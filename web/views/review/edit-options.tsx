import type { VNode } from 'preact';
import type { Changes } from '../../../client/index.js';
import { optionLabel } from '../../../domain/items/item.js';
import { feedbackPart } from '../../../domain/items/stale.js';
import { Icon } from '../../parts/icon.js';

const FEWEST = 2;
const MOST = 26;

type Options = NonNullable<Changes['options']>;

interface Props {
  options: Options;
  keyId: string;
  hintFor(part: string): string | undefined;
  onChange(changes: Changes): void;
}

export function EditOptions(props: Props): VNode {
  const { options, keyId, hintFor } = props;
  const change = (next: Options, key = keyId): void => props.onChange({ options: next, key });
  return (
    <fieldset class="edit-options">
      <legend>Options, with the key marked</legend>
      {options.map((option, index) => {
        const letter = optionLabel(index);
        const hint = hintFor(feedbackPart({ id: option.id ?? '' }));
        const input = (part: 'text' | 'feedback', name: string): VNode => (
          <textarea
            class={part}
            dir="auto"
            rows={1}
            aria-label={name}
            placeholder={name}
            required={part === 'text'}
            value={option[part]}
            onInput={(event) => change(options.with(index, { ...option, [part]: event.currentTarget.value }))}
          />
        );
        return (
          <div key={option.id}>
            <label class="checkbox">
              <input
                type="radio"
                name="key"
                aria-label={`${letter} is the key`}
                checked={option.id === keyId}
                onChange={() => change(options, option.id)}
              />
              {letter}
            </label>
            {input('text', `Option ${letter}`)}
            <button
              type="button"
              class="button quiet square"
              aria-label={`Remove option ${letter}`}
              disabled={option.id === keyId || options.length <= FEWEST}
              onClick={() => change(options.toSpliced(index, 1))}
            >
              <Icon name="cross" />
            </button>
            {input('feedback', `Feedback for ${letter}`)}
            {hint && <small>{hint}</small>}
          </div>
        );
      })}
      <button
        type="button"
        class="button small"
        disabled={options.length >= MOST}
        onClick={() => change([...options, { id: `new-${Date.now()}`, text: '', feedback: '' }])}
      >
        <Icon name="plus" /> Add an option
      </button>
    </fieldset>
  );
}
