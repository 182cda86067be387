// What nights leave for a person to decide: held retirements, and new passages for approved items.
import type { Store } from '../adapters/store/store.js';
import type { Hold } from '../domain/nightly/hold.js';
import { passageChange } from '../domain/nightly/passage-change.js';
import { REASONS } from '../domain/nightly/report.js';
import type { HeldChange, HoldPage, NewPassagePage } from '../schemas/night-decisions.js';
import { pageOf } from './page.js';
import { Refusal } from './refusal.js';

const ITEMS_SHOWN = 20;

async function shownHold(store: Store, { items, ...hold }: Hold): Promise<HeldChange> {
  const first = items.toSorted((a, b) => Number(b.reviewed) - Number(a.reviewed)).slice(0, ITEMS_SHOWN);
  const ids = first.map(({ item }) => item);
  const stems = new Map((await store.catalogue.read(ids, { passages: false })).map(({ id, stem }) => [id, stem]));
  return {
    ...hold,
    count: items.length,
    reviewed: items.filter(({ reviewed }) => reviewed).length,
    items: first.map((held) => ({ ...held, stem: stems.get(held.item) ?? '', message: REASONS[held.reason] })),
  };
}

export async function holdPage(store: Store, bank: string, after: string, limit: number): Promise<HoldPage> {
  const found = await store.nights.holds.of(bank, { after, limit: limit + 1 });
  const [page, nextCursor] = pageOf(found, limit, ({ id }) => id);
  return { holds: await Promise.all(page.map((hold) => shownHold(store, hold))), nextCursor };
}

/** All of them or none. A dismissed change can still be accepted. Gives the number of their items. */
export function answerHolds(
  store: Store,
  bank: string,
  ids: string[],
  answer: { state: 'accepted' | 'dismissed'; decidedBy?: string },
): Promise<number> {
  return store.nights.holds.change(bank, (holds) => {
    const byId = new Map(holds.map((hold) => [hold.id, hold]));
    let items = 0;
    for (const id of new Set(ids)) {
      const [hold, field] = [byId.get(id), 'holds'];
      if (!hold)
        throw new Refusal(409, `The change ${id} is no longer held: a later night has ended or replaced it.`, field);
      if (hold.state === 'accepted' && answer.state === 'dismissed')
        throw new Refusal(409, `The change to ${hold.source} was accepted by ${hold.decidedBy ?? 'someone'}.`, field);
      if (hold.state !== answer.state) Object.assign(hold, answer, { decidedAt: new Date().toISOString() });
      items += hold.items.length;
    }
    return items;
  });
}

export async function passagePage(
  store: Store,
  bank: string,
  { cursor, limit, item }: { cursor?: string; limit: number; item?: string },
): Promise<NewPassagePage> {
  const found = await store.nights.offers.page(bank, { after: cursor, limit: limit + 1, item });
  const [page, nextCursor] = pageOf(found, limit, (offer) => offer.item);
  const textOf = async (file: string | null): Promise<string> => (file ? `${await store.files.get(file)}` : '');
  // The items of one section share both passages.
  const changes = new Map<string, { passage: string; added: string[]; removed: string[] }>();
  const passages: NewPassagePage['passages'] = [];
  for (const { approvedFile, passageFile, evidence, ...offer } of page) {
    let change = changes.get(`${approvedFile} ${passageFile}`);
    if (!change) {
      const passage = await textOf(passageFile);
      change = { passage, ...passageChange(await textOf(approvedFile), passage) };
      changes.set(`${approvedFile} ${passageFile}`, change);
    }
    passages.push({ ...offer, ...change, passageId: passageFile, quotes: evidence.map(({ quote }) => quote) });
  }
  return { passages, nextCursor };
}
