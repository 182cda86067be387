import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { TextField } from '../../parts/field.js';
import type { Editing } from './material.js';

/** There is always an empty row for one more. */
export function TagFields({ draft: { tags }, change }: Editing): VNode {
  // A tag that was remembered must not act unseen.
  const inUse = useMemo(() => tags.length > 0, []);
  const rows: typeof tags = tags.at(-1)?.[1] === '' ? tags : [...tags, ['', '']];
  const set = (index: number, tag: [string, string]): void => {
    const changed = rows.with(index, tag);
    change({ tags: changed.slice(0, changed.findLastIndex(([key, value]) => key || value) + 1) });
  };
  return (
    <details open={inUse || undefined}>
      <summary>Tags for every item</summary>
      <div class="stack">
        {rows.map(([key, value], index) => (
          <div key={index} class="fields">
            <TextField
              label="Tag name"
              placeholder={index === 0 ? 'Such as: unit' : undefined}
              value={key}
              onChange={(typed) => set(index, [typed, value])}
            />
            <TextField label="Value" value={value} onChange={(typed) => set(index, [key, typed])} />
          </div>
        ))}
        {tags.some(([key, value]) => !key.trim() !== !value.trim()) && (
          <small>A tag needs both a name and a value, or it is left out.</small>
        )}
      </div>
    </details>
  );
}
