// Tags as chips, as a filter, and as something to change.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { BankTags, Tagging } from '../../client/index.js';
import type { Tags } from '../../domain/items/item.js';
import { parseTags, tagPairs } from '../../domain/items/tags.js';
import { client } from '../state/session.js';
import { shared, useShared } from '../state/shared.js';
import { useAction } from '../state/use-action.js';
import { useLoad } from '../state/use-load.js';
import { count, label } from '../words.js';
import { Dialog } from './dialog.js';
import { TextField } from './field.js';
import { Icon } from './icon.js';
import { Failure, Notice } from './notice.js';

const USUAL_KEYS = ['topic', 'standard', 'grade', 'difficulty', 'marks'];

/** Rises whenever this page has changed a tag. */
export const taggings = shared(0);

export function useBankTags(bank: string | undefined): BankTags['tags'] {
  const key = JSON.stringify([bank, useShared(taggings)]);
  return useLoad(key, async () => (bank ? (await client().banks.tags(bank)).tags : [])).value ?? [];
}

/** A source's folders would crowd out the other chips. */
export function tagWords(key: string, value: string): string {
  return `${label(key)}: ${key === 'source' ? value.replace(/^.*\//, '') : value}`;
}

export function Chips({ tags, onRemove }: { tags?: Tags; onRemove?(key: string, value: string): void }): VNode {
  return (
    <>
      {tagPairs(tags).map(([key, value]) => (
        <span key={`${key}=${value}`} class="badge plain chip" title={value}>
          <bdi>{tagWords(key, value)}</bdi>
          {onRemove && (
            <button type="button" aria-label={`Remove ${tagWords(key, value)}`} onClick={() => onRemove(key, value)}>
              <Icon name="cross" />
            </button>
          )}
        </span>
      ))}
    </>
  );
}

interface TagDialogProps {
  items: { id: string; bank: string; tags?: Tags }[];
  onClose(): void;
}

/** Each change is saved at once, and leaves the items' status as it is. */
export function TagDialog({ items, onClose }: TagDialogProps): VNode {
  const known = useBankTags(items[0]?.bank);
  const [[key, value], setTyped] = useState(['topic', '']);
  const [outcome, setOutcome] = useState<string>();
  const { run, busy, error } = useAction();
  const id = useId();
  const save = (how: 'add' | 'set' | 'remove'): void =>
    run(async () => {
      setOutcome(undefined);
      if (!key.trim() || !value.trim()) throw new Error('Give the tag a name and a value, such as topic and circles.');
      const tags = parseTags([`${key}=${value}`]);
      const change: Omit<Tagging, 'items'> = how === 'remove' ? { remove: [`${key}=${value}`] } : { [how]: tags };
      const { changed } = await client().items.tag({ items: items.map((item) => item.id), ...change });
      setOutcome(`${count(changed, 'item')} changed`);
      setTyped([key, '']);
      taggings.set(taggings.get() + 1);
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    save('add');
  };
  const suggestions = {
    keys: [...new Set([...USUAL_KEYS, ...known.map((tag) => tag.key)])],
    values: known.find((tag) => tag.key === key.trim().toLowerCase())?.values.map((one) => one.value) ?? [],
  };
  return (
    <Dialog title={`Tag ${count(items.length, 'item')}`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <div class="fields">
          <TextField label="Tag name" list={`${id}-keys`} value={key} onChange={(typed) => setTyped([typed, value])} />
          <TextField label="Value" list={`${id}-values`} value={value} onChange={(typed) => setTyped([key, typed])} />
        </div>
        {Object.entries(suggestions).map(([name, texts]) => (
          <datalist key={name} id={`${id}-${name}`}>
            {texts.map((text) => (
              <option key={text} value={text} />
            ))}
          </datalist>
        ))}
        <small>Tagging does not undo an approval.</small>
        <Failure title="The tag was not changed" error={error} />
        {outcome && <Notice tone="good" title={outcome} urgent />}
        <div class="row">
          <button type="submit" class="button primary" aria-disabled={busy}>
            Add
          </button>
          <button type="button" class="button" aria-disabled={busy} onClick={() => save('set')}>
            Replace other values
          </button>
          <button type="button" class="button" aria-disabled={busy} onClick={() => save('remove')}>
            Remove
          </button>
        </div>
      </form>
    </Dialog>
  );
}
