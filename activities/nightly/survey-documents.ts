// Ties each reading item to a document, and holds it against that document if either has changed.
import { groupBy } from '../../domain/group-by.js';
import { InputError } from '../../domain/input-error.js';
import type { Item } from '../../domain/items/item.js';
import { indexText, judge, type Question, type Text } from '../../domain/nightly/evidence.js';
import { asSeen, type Entry, isLive, isSettled, type Member, wasOffered } from '../../domain/nightly/member.js';
import type { Subject } from '../../domain/nightly/plan.js';
import { type Stray, StraySearch } from '../../domain/nightly/strays.js';
import { passageText, splitIntoSections, windowWords } from '../../domain/reading/sections.js';
import type { Document } from '../../domain/text/document.js';
import { breathe, type Holding, type Stocktaking } from './stock.js';

export async function surveyDocuments(stock: Stocktaking, entries: Entry[]): Promise<Holding[]> {
  const bySubject = groupBy(entries, ({ link }) => link?.subject ?? '');
  const documents = await stock.documents((subject) => bySubject.has(subject));
  const holdings = new Map(
    [...documents].map(([key, subject]): [string, Holding] => [key, { ...subject, members: [] }]),
  );
  const strays: Stray[] = [];
  const stayed = new Map<Stray, Member>();

  for (const [subject, own] of bySubject) {
    const holding = holdings.get(subject);
    if (!holding) {
      const source = own[0]?.link?.source;
      const why = source === undefined ? 'unlinked' : stock.absence(source);
      if (why === 'unreadable') continue;
      const movable = own.filter(({ status }) => status !== 'retired');
      for (const { entry, item } of await withItems(stock, movable)) strays.push({ entry, item, why });
      continue;
    }
    // An item that is no longer approved takes the passage that it was offered.
    const isDue = (entry: Entry): boolean => !isSettled(entry, holding) || (entry.status === 'draft' && !!entry.offer);
    const toJudge = new Set(own.filter((entry) => isDue(entry) && (isLive(entry) || entry.link?.retiredFrom)));
    holding.members.push(...own.filter((entry) => !toJudge.has(entry)).map((entry) => asSeen(entry)));
    for (const { member, item } of await judgeAll(stock, holding, await withItems(stock, [...toJudge]))) {
      if (!member.seen.gone) {
        holding.members.push(member);
        continue;
      }
      const stray: Stray = { entry: member.entry, item, why: 'lost' };
      strays.push(stray);
      stayed.set(stray, member);
    }
  }

  const search = new StraySearch();
  for (const [passage, sharing] of groupBy(strays, ({ item }) => item.passage ?? '')) {
    search.add(passage, sharing);
    await breathe();
  }
  for (const { subject, source, basis } of strays.length > 0 ? documents.values() : [])
    search.consider({ subject, source, text: await textOf(stock, basis), isNew: !bySubject.has(subject) });
  for (const [subject, found] of groupBy(strays, (stray) => search.homes.get(stray)?.subject)) {
    const home = holdings.get(subject ?? '');
    if (home) home.members.push(...(await judgeAll(stock, home, found)).map(({ member }) => member));
    else for (const stray of found) await leave(stock, holdings, stray, stayed.get(stray));
  }
  return [...holdings.values()];
}

/** An item that no document claims: it goes with its evidence or its source, or is none of the night's business. */
async function leave(
  stock: Stocktaking,
  holdings: Map<string, Holding>,
  { entry }: Stray,
  lost?: Member,
): Promise<void> {
  if (!entry.link || !isLive(entry)) return;
  const { subject, source } = entry.link;
  const gone = lost ? undefined : await stock.fateOf('reading', source);
  if (!lost && !gone) return;
  const holding = holdings.get(subject) ?? {
    pipeline: 'reading',
    subject,
    source,
    label: source,
    basis: '',
    members: [],
  };
  holdings.set(subject, holding);
  holding.members.push(lost ?? asSeen(entry, { gone }));
}

async function withItems({ world, bank }: Stocktaking, entries: Entry[]): Promise<{ entry: Entry; item: Item }[]> {
  const items = new Map<string, Item>();
  for await (const item of world.store.banks.read(bank, entries)) {
    items.set(item.id, item);
    await breathe();
  }
  return entries.flatMap((entry) => {
    const item = items.get(entry.id);
    return item ? [{ entry, item }] : [];
  });
}

async function textOf(stock: Stocktaking, file: string): Promise<Text> {
  await breathe();
  return indexed(stock, JSON.parse((await stock.world.store.files.get(file)).toString()));
}

function indexed({ part }: Stocktaking, document: Document): Text {
  return indexText(splitIntoSections(document, windowWords(part?.settings.small ?? false)));
}

/** The document that an item was last held against, or else made from, where it can still be read. */
async function earlierText(stock: Stocktaking, { link, sourceName, sourceFile }: Entry): Promise<Text | undefined> {
  if (link) return link.basis ? textOf(stock, link.basis) : undefined;
  const [file, pages] = [{ name: sourceName, file: sourceFile }, stock.part?.settings.pages];
  const document = await stock.world.readDocument(file, { pages }).catch((error): undefined => {
    if (!(error instanceof InputError)) throw error;
  });
  return document && indexed(stock, document);
}

async function judgeAll(
  stock: Stocktaking,
  { basis, file }: Subject,
  pairs: { entry: Entry; item: Question }[],
): Promise<{ member: Member; item: Question }[]> {
  if (pairs.length === 0) return [];
  const text = await textOf(stock, basis);
  const earlier = new Map<string, Text | undefined>([basis, file ?? basis].map((key) => [key, text]));
  const judged: { member: Member; item: Question }[] = [];
  for (const { entry, item } of pairs) {
    const key = entry.link?.basis ?? entry.sourceFile;
    // The earlier text has what retired an item, and what an item with an offer has not taken in yet.
    const inStep = isLive(entry) && !entry.offer;
    if (inStep && !earlier.has(key)) earlier.set(key, await earlierText(stock, entry));
    const judgement = judge(item, text, inStep ? earlier.get(key)?.keys : undefined);
    if ('lost' in judgement) {
      judged.push({
        item,
        member: asSeen(entry, isLive(entry) ? { gone: 'evidence-changed', detail: judgement.lost } : {}),
      });
      continue;
    }
    const { evidence, passage, reworded } = judgement;
    const passageFile = passage && (await stock.world.store.files.put(passageText(passage)));
    const doubtful = judgement.doubtful && !wasOffered(entry, passageFile);
    const moved = JSON.stringify(evidence) !== JSON.stringify(item.evidence);
    const refresh = passageFile || moved || entry.offer ? { evidence, passageFile } : undefined;
    const back = entry.status === 'retired' && !doubtful;
    judged.push({
      item,
      member: asSeen(entry, isLive(entry) ? { refresh, doubtful, reworded } : back ? { refresh, back } : {}),
    });
  }
  return judged;
}
