import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Bank, ItemPage } from '../../../client/index.js';
import { StatusBadge } from '../../parts/badge.js';
import { Concerns, KeyLine, VERIFICATION_LOOKS } from '../../parts/item-badges.js';
import { ANY_STATUS, ItemFilters, itemQuery, Search, totalText } from '../../parts/item-filters.js';
import { Await, Empty } from '../../parts/notice.js';
import { Pager } from '../../parts/pager.js';
import { RichText } from '../../parts/rich-text.js';
import { Chips, taggings } from '../../parts/tags.js';
import { link, type Query } from '../../state/route.js';
import { client } from '../../state/session.js';
import { useShared } from '../../state/shared.js';
import { useLoad } from '../../state/use-load.js';
import { label } from '../../words.js';
import { ListTools } from './list-tools.js';

const PAGE_SIZE = 25;

export function BankItems({ bank, query: { cursor, earlier: _, ...filters } }: { bank: Bank; query: Query }): VNode {
  const matching = itemQuery({ ...filters, bank: bank.name });
  const request = { ...matching, cursor, limit: PAGE_SIZE };
  const load = useLoad(JSON.stringify([request, bank.statuses, bank.flagged, useShared(taggings)]), () =>
    client().items.list(request),
  );
  // The page would jump if the table left it between two searches.
  const last = useRef<ItemPage>(undefined);
  if (load.value || load.error) last.current = load.value;
  const open = (item: string): string =>
    link('review', undefined, { status: ANY_STATUS, ...filters, bank: bank.name, item });
  return (
    <section class="card flush" tabIndex={-1} aria-busy={!load.value && !load.error}>
      <header class="filters">
        <h2>
          Items <small role="status">{last.current?.total !== undefined && totalText(last.current)}</small>
        </h2>
        <Search query={filters} />
        <ItemFilters query={{ ...filters, bank: bank.name }} />
        {!!last.current?.items.length && <ListTools bank={bank.name} query={matching} />}
      </header>
      <Await load={{ ...load, value: last.current }} what="the items">
        {({ items, nextCursor }) =>
          items.length === 0 ? (
            <Empty icon="search" title="No items match">
              <a href={link('banks', bank.name)}>Clear the filters</a>
            </Empty>
          ) : (
            <>
              <table class="listing items">
                <thead>
                  <tr>
                    <th>Question</th>
                    <th class="optional">Type</th>
                    <th class="optional">Checked</th>
                    <th>Status</th>
                  </tr>
                </thead>
                <tbody>
                  {items.map((item) => (
                    <tr key={item.id}>
                      <th scope="row">
                        <a class="stem" dir="auto" href={open(item.id)}>
                          <RichText text={item.stem} />
                        </a>
                        <KeyLine item={item} />
                        <span class="row">
                          <Concerns item={item} />
                          <Chips tags={{ ...item.tags, source: [] }} />
                        </span>
                      </th>
                      <td class="optional">{label(item.type)}</td>
                      <td class="optional">{VERIFICATION_LOOKS[item.verification].text}</td>
                      <td>
                        <StatusBadge status={item.status} />
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
              <Pager cursor={cursor} nextCursor={nextCursor} />
            </>
          )
        }
      </Await>
    </section>
  );
}
