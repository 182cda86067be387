// The filters of a list of items. They live in the address.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ItemPage, ItemQuery } from '../../client/index.js';
import { ITEM_STATUSES, VERIFICATIONS } from '../../domain/items/item.js';
import { tagsFrom } from '../../domain/items/tags.js';
import { go, type Query, withQuery } from '../state/route.js';
import { server } from '../state/session.js';
import { useShortcuts } from '../state/shortcuts.js';
import { count, label, number } from '../words.js';
import { Checkbox, Select } from './field.js';
import { Icon } from './icon.js';
import { VERIFICATION_LOOKS } from './item-badges.js';
import { Chips, tagWords, useBankTags } from './tags.js';

const TYPING_PAUSE_MS = 250;
/** The review queue lists drafts unless told otherwise, so "any status" needs a name. */
export const ANY_STATUS = 'any';

export function itemQuery({ bank, run, status, type, verification, flagged, q, tag }: Query): ItemQuery {
  return {
    bank,
    run,
    type,
    status: ITEM_STATUSES.find((known) => known === status),
    verification: VERIFICATIONS.find((known) => known === verification),
    flagged: flagged ? true : undefined,
    q: q?.trim() || undefined,
    tag: tag?.split('\n'),
    passages: false,
  };
}

export function totalText({ total = 0, totalIsExact }: Pick<ItemPage, 'total' | 'totalIsExact'>): string {
  return totalIsExact === false ? `Over ${number(total)} items` : count(total, 'item');
}

export function filterBy(changes: Query, how?: 'replace'): void {
  go(withQuery({ ...changes, item: undefined, cursor: undefined, earlier: undefined }), how);
}

export function Search({ query }: { query: Query }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(query.q ?? '');
  useEffect(() => setText(query.q ?? ''), [query.q]);
  useEffect(() => {
    if (text === (query.q ?? '')) return;
    const timer = setTimeout(() => filterBy({ q: text }, query.q ? 'replace' : undefined), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  useShortcuts({ search: () => input.current?.focus() });
  return (
    <div class="search">
      <Icon name="search" />
      <input
        ref={input}
        type="search"
        aria-label="Search items"
        placeholder='Search words or a "phrase"'
        maxLength={200}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        // Shortcuts work again once the focus is out of the field.
        onKeyDown={(event) => event.key === 'Enter' && input.current?.closest<HTMLElement>('[tabindex]')?.focus()}
      />
    </div>
  );
}

/** The address holds the chosen tags as KEY=VALUE, one a line. */
function TagFilter({ bank, chosen }: { bank?: string; chosen: string[] }): VNode {
  const choose = (texts: string[]): void => filterBy({ tag: texts.join('\n') });
  const offered = useBankTags(bank).flatMap(({ key, values }) =>
    values.map(({ value, items }): [string, string] => [
      `${key}=${value}`,
      `${tagWords(key, value)} (${number(items)})`,
    ]),
  );
  const tags = tagsFrom(chosen.map((text) => [text.replace(/=.*/, ''), text.replace(/^[^=]*=/, '')]));
  return (
    <>
      {offered.length > 0 && (
        <div class="tag-filter">
          <Select
            label="Tagged"
            value=""
            choices={[
              ['', chosen.length > 0 ? 'Add another' : 'Any'],
              ...offered.filter(([text]) => !chosen.includes(text)),
            ]}
            onChange={(text) => choose([...chosen, text])}
          />
        </div>
      )}
      {chosen.length > 0 && (
        <div class="row chosen-tags">
          <Chips tags={tags} onRemove={(key, value) => choose(chosen.filter((text) => text !== `${key}=${value}`))} />
        </div>
      )}
    </>
  );
}

export function ItemFilters({ query }: { query: Query }): VNode {
  const types = [...server().questionTypes.map(({ id }) => id), ...(server().mathTypes ?? []), 'imported'];
  return (
    <>
      <Select
        label="Status"
        value={query.status ?? ANY_STATUS}
        choices={[[ANY_STATUS, 'Any'], ...ITEM_STATUSES.map((id): [string, string] => [id, label(id)])]}
        onChange={(status) => filterBy({ status })}
      />
      <Select
        label="Type"
        value={query.type}
        choices={[['', 'Any'], ...types.map((id): [string, string] => [id, label(id)])]}
        onChange={(type) => filterBy({ type })}
      />
      <Select
        label="Key"
        value={query.verification}
        choices={[['', 'Any'], ...VERIFICATIONS.map((id): [string, string] => [id, VERIFICATION_LOOKS[id].text])]}
        onChange={(verification) => filterBy({ verification })}
      />
      <Checkbox checked={!!query.flagged} onChange={(on) => filterBy({ flagged: on ? 'true' : undefined })}>
        Flagged by learners' answers
      </Checkbox>
      <TagFilter bank={query.bank} chosen={query.tag?.split('\n') ?? []} />
    </>
  );
}
