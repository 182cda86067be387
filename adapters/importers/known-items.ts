// What an import must know of a bank: each item's names, and everything that it has been.
import type { Item, ItemStatus } from '../../domain/items/item.js';
import type { RecordedRow } from '../store/imports.js';
import type { Store } from '../store/store.js';
import { fingerprintOf, questionPart } from './fingerprint.js';
import { inTurns } from './in-turns.js';
import { isSameQuestion, type Outline, outlineOf, questionName } from './likeness.js';

/** Ours, a UUID, or a long hash such as Canvas gives. No two files share these by chance, as they do "q1" or a date. */
const OWN_ID = /^(?:reading|math)-[0-9a-f]{12}$/;
const RANDOM_ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$|[0-9a-f]{24}$/i;

export const isOwnId = (id: string): boolean => OWN_ID.test(id);
export const isUniqueId = (id: string): boolean =>
  isOwnId(id) || new Set(RANDOM_ID.exec(id)?.[0].match(/[a-f]/gi)).size > 2;

export interface Known {
  id: string;
  version: number;
  status: ItemStatus;
  /** The file that it came from last. */
  source: string;
  /** Its first version that is this question. Those before it were displaced. */
  since: number;
  /** Of each version since then, oldest first. */
  outlines: Outline[];
  outline: Outline;
  fingerprint: string;
  /** The version that each row became, by the row's fingerprint. */
  rowPrints: Map<string, number>;
  /** The file that each imported version came from. */
  importedFrom: Map<number, string>;
  warnings: Item['warnings'];
}

export class Index<T> {
  private readonly lists = new Map<string, T[]>();

  add(name: string, value: T): void {
    const list = this.lists.get(name) ?? [];
    if (list.at(-1) !== value) list.push(value);
    this.lists.set(name, list);
  }

  get(name = ''): T[] {
    return this.lists.get(name) ?? [];
  }
}

export class KnownItems {
  readonly all: Known[] = [];
  /** By its own id, and by those that it had in files. */
  readonly byId = new Index<Known>();
  /** By the question and key of any version or row. */
  readonly byKeyedQuestion = new Index<Known>();
  /** By the current question, whatever its key. */
  readonly byQuestion = new Index<Known>();
  /** The last version of each question that another file's row took the place of, by any of its fingerprints. */
  readonly displaced = new Map<string, Pick<Item, 'id' | 'version'>>();

  static async of(store: Store, bank: string): Promise<KnownItems> {
    const known = new KnownItems();
    const rows = new Map((await store.imports.rows(bank)).map((row) => [`${row.id} ${row.version}`, row]));
    const entries = await store.banks.entries(bank);
    const current = new Map(entries.map(({ id, version }) => [id, version]));
    const everyVersion = entries.flatMap((entry) =>
      Array.from({ length: entry.version }, (_, index) => ({ ...entry, version: index + 1 })),
    );
    let history: { item: Item; row?: RecordedRow }[] = [];
    for await (const item of inTurns(store.banks.read(bank, everyVersion))) {
      const row = rows.get(`${item.id} ${item.version}`);
      const before = history.at(-1)?.item;
      if (before && row && !row.certain && !isUniqueId(row.sourceId ?? '')) {
        if (!isSameQuestion(outlineOf(before), outlineOf(item))) {
          for (const past of history)
            known.displaced.set(past.row?.fingerprint ?? fingerprintOf(past.item), {
              id: item.id,
              version: before.version,
            });
          history = [];
        }
      }
      history.push({ item, row });
      if (item.version !== current.get(item.id)) continue;
      known.add(item, history);
      history = [];
    }
    return known;
  }

  private add(item: Item, history: { item: Item; row?: RecordedRow }[]): void {
    const { id, version, status, provenance, warnings } = item;
    const outlines = history.map((past) => outlineOf(past.item));
    const prints = history.map((past) => fingerprintOf(past.item));
    const rows = history.flatMap(({ item: past, row }) => (row ? { ...row, source: past.provenance.source } : []));
    const known: Known = {
      id,
      version,
      status,
      source: provenance.source,
      since: version - history.length + 1,
      outlines,
      outline: outlines.at(-1) ?? outlineOf(item),
      fingerprint: prints.at(-1) ?? '',
      rowPrints: new Map(rows.map((row) => [row.fingerprint, row.version])),
      importedFrom: new Map(rows.map((row) => [row.version, row.source])),
      warnings,
    };
    this.all.push(known);
    for (const name of [id, ...rows.flatMap((row) => row.sourceId ?? [])]) this.byId.add(name, known);
    for (const print of [...prints, ...known.rowPrints.keys()]) this.byKeyedQuestion.add(questionPart(print), known);
    this.byQuestion.add(questionName(known.outline), known);
  }
}
