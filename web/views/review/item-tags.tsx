import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ItemDetail } from '../../../client/index.js';
import { Icon } from '../../parts/icon.js';
import { Failure } from '../../parts/notice.js';
import { Chips, TagDialog, taggings } from '../../parts/tags.js';
import { client, may } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';

export function ItemTags({ item }: { item: ItemDetail }): VNode {
  const [adding, setAdding] = useState(false);
  const { run, error } = useAction();
  const remove = (key: string, value: string): void =>
    run(async () => {
      await client().items.tag({ items: [item.id], remove: [`${key}=${value}`] });
      taggings.set(taggings.get() + 1);
    });
  return (
    <section class="part">
      <h2>Tags</h2>
      <div class="row">
        <Chips tags={item.tags} onRemove={may('review') ? remove : undefined} />
        {may('review') && (
          <button type="button" class="button small" onClick={() => setAdding(true)}>
            <Icon name="plus" /> Add a tag
          </button>
        )}
      </div>
      <Failure title="The tag was not removed" error={error} />
      {adding && <TagDialog items={[item]} onClose={() => setAdding(false)} />}
    </section>
  );
}
