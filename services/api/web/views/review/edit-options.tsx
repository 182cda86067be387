import type { VNode } from 'preact';
import type { Changes } from '../../../../../client/index.js';
import { optionLabel } from '../../../../../domain/items/item.js';
import { Icon } from '../../parts/icon.js';

const FEWEST = 2;
const MOST = 26;

type Options = NonNullable<Changes['options']>;

export function EditOptions(props: { options: Options; keyId: string; onChange(changes: Changes): void }): VNode {
  const { options, keyId } = props;
  // Options and key always go together, since a newer version's key may be none of these options.
  const change = (next: Options, key = keyId): void => props.onChange({ options: next, key });
  return (
    <fieldset class="edit-options">
      <legend>Options, with the key marked</legend>
      {options.map((option, index) => {
        const letter = optionLabel(index);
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
