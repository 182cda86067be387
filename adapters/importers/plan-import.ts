// Which rows of a file are new to a bank, which change an item, and which are there already.
import { RULE_IDS } from '../../domain/checks/index.js';
import { InputError } from '../../domain/input-error.js';
import type { Finding, ItemContent } from '../../domain/items/item.js';
import { OTHER_KEY } from '../../domain/items/other-key.js';
import { contentHash } from '../store/files.js';
import type { ItemWarning, NewVersion } from '../store/imports.js';
import type { Store } from '../store/store.js';
import { type Judgement, judgeChangedRow } from './changed-row.js';
import { fingerprintOf, questionPart } from './fingerprint.js';
import { inTurns } from './in-turns.js';
import type { BankFile } from './index.js';
import { type Known, KnownItems } from './known-items.js';
import { outlineOf } from './likeness.js';
import { type Match, matchRows, rivalsOf } from './match-rows.js';
import { type Difference, differences, partsOf } from './parts.js';

/** Safe as a file's name, in a URL and in XML. */
const USABLE_ID = /^[A-Za-z0-9][\w.-]{0,63}$/;

/** What a person has decided, by the ids of the bank's items. */
export interface RowChoices {
  replace?: string[];
  replaceSimilar?: boolean;
  add?: string[];
}

export interface Outcome {
  place: string;
  id: string;
  stem: string;
  /** `kept`: the row differs from its item, and may not displace it. */
  result: 'added' | 'updated' | 'unchanged' | 'kept';
  reason?: string;
  /** The item that the row is, or resembles, where a person may choose otherwise. */
  match?: { id: string; stem: string; status: Known['status']; certain: boolean; differences: Difference[] };
}

export interface Plan {
  versions: NewVersion[];
  edits: NonNullable<Judgement['edit']>[];
  /** For items that stay as they are. */
  warnings: ItemWarning[];
  outcomes: Outcome[];
}

const isInUse = ({ status }: Known): boolean => status === 'draft' || status === 'approved';

class Planner {
  readonly plan: Plan = { versions: [], edits: [], warnings: [], outcomes: [] };
  private readonly warned = new Set<Known>();

  constructor(
    private readonly store: Store,
    private readonly bank: string,
    private readonly source: string,
    private readonly known: KnownItems,
    private readonly taken: Set<string>,
    private readonly choices: { replace: Set<string>; add: Set<string>; replaceSimilar?: boolean },
  ) {}

  async outcomeOf(row: Match): Promise<Omit<Outcome, 'place' | 'stem'>> {
    const { same, similar } = row;
    const item = same ?? similar;
    if (!item) return this.add(row);
    const { replace, add, replaceSimilar } = this.choices;
    const insisted = replace.has(item.id) || (!same && !!replaceSimilar && item.status !== 'approved');
    const isCurrent = item.fingerprint === row.fingerprint || item.rowPrints.get(row.fingerprint) === item.version;
    if (same && isCurrent) return { id: item.id, result: 'unchanged' };
    const { id, status, outline } = item;
    const match = (found: Difference[] = []) => ({
      id,
      stem: outline.stem,
      status,
      certain: !!same,
      differences: found,
    });

    if (!same && !insisted) {
      const [current = row.content] = await this.store.catalogue.read([id]);
      return { ...(await this.add(row)), match: match(differences(partsOf(current), partsOf(row.content))) };
    }
    const judged = await judgeChangedRow(this.store, item, row, this.source, insisted);
    const { result, reason, edit, content } = judged;
    if (!judged.differences) return { id, result, reason };
    if (add.has(id)) return { ...(await this.add(row)), match: match(judged.differences) };
    if (edit) this.plan.edits.push(edit);
    if (content) this.addVersion(row, id, item.version + 1, content, status);
    const hasOtherKey = judged.differences?.some(({ part }) => part === 'key');
    if (result === 'kept' && hasOtherKey && !item.outlines.some(({ key }) => key === row.outline.key))
      this.warn(item, { rule: OTHER_KEY, message: `${this.source} gives it another key: "${row.outline.key}".` });
    return { id, result, reason, match: match(judged.differences) };
  }

  /** Tells of a twin on the item that the file no longer has, since that is the one that may be wrong. */
  warnOfTwin(old: Known, row: Match, id: string): Finding {
    const { key } = row.outline;
    const isRival = old.outline.key !== key;
    const advice = 'Reject the one that is wrong.';
    const says = (other: string, otherKey: string): string =>
      isRival
        ? `${other} asks much the same, with another key: "${otherKey}". ${advice}`
        : `${other} asks much the same, and one may be a correction of the other. ${advice}`;
    this.warn(old, { rule: isRival ? OTHER_KEY : 'possible_twin', message: says(`${id}, from ${this.source},`, key) });
    return { rule: 'possible_twin', message: says(`The item ${old.id}`, old.outline.key) };
  }

  private warn(item: Known, warning: Finding): void {
    if (!isInUse(item) || this.warned.has(item) || item.warnings.some(({ rule }) => rule === warning.rule)) return;
    this.warned.add(item);
    this.plan.warnings.push({ id: item.id, version: item.version, warning });
  }

  private async add(row: Match): Promise<Pick<Outcome, 'id' | 'result' | 'reason'>> {
    const { sourceId, fingerprint, similar, isTwin } = row;
    let id = sourceId && USABLE_ID.test(sourceId) ? sourceId : '';
    for (let salt = ''; !id || this.taken.has(id); salt += '+')
      id = `${row.content.kind}-${contentHash([this.bank, sourceId, fingerprint + salt].join('\n')).slice(0, 12)}`;
    this.taken.add(id);

    const displaced = this.known.displaced.get(fingerprint);
    const content = displaced ? await this.asItWas(displaced, row) : row.content;
    const twin = similar && isTwin && isInUse(similar) ? [this.warnOfTwin(similar, row, id)] : [];
    this.addVersion(row, id, 1, { ...content, warnings: [...twin, ...content.warnings] });
    if (displaced)
      return {
        id,
        result: 'added',
        reason: `An earlier import put another question in its place, as ${displaced.id}. It is back.`,
      };
    const reason =
      similar &&
      (isTwin
        ? `It may be a correction of the item ${similar.id}. That is not certain, so both are kept.`
        : `The item ${similar.id} had the same id in its file. This is taken for another question, and both are kept.`);
    return { id, result: 'added', reason };
  }

  /** A displaced question comes back with the edits that people had made to it. */
  private async asItWas(displaced: { id: string; version: number }, row: Match): Promise<ItemContent> {
    const last = (await this.store.catalogue.versions(displaced)).at(-1);
    if (!last || last.origin === 'imported') return row.content;
    const { version: _version, origin: _origin, at: _at, checks: _checks, ...content } = last;
    return { ...content, verification: 'unverified' };
  }

  private addVersion(row: Match, id: string, version: number, content: ItemContent, over?: Known['status']): void {
    const { sourceId = null, fingerprint, image } = row;
    const checks = content.options.length > 0 ? RULE_IDS : [];
    this.plan.versions.push({ id, version, sourceId, fingerprint, content, image, checks, over });
  }
}

/** For each row that repeats an earlier one of the file, that one. */
function findRepeats(source: string, rows: Match[]): Map<Match, Match> {
  const firsts = new Map<string, Match>();
  const repeats = new Map<Match, Match>();
  for (const row of rows) {
    const { place, sourceId, fingerprint } = row;
    const name = sourceId ? `id ${sourceId}` : questionPart(fingerprint);
    const first = firsts.get(name);
    if (first && sourceId && first.fingerprint !== fingerprint)
      throw new InputError(
        `${source}, ${place}: the id "${sourceId}" is also at ${first.place}. Give each question its own. Nothing was imported.`,
      );
    if (first) repeats.set(row, first);
    else firsts.set(name, row);
  }
  return repeats;
}

function checkChoices(source: string, rows: Match[], { replace = [], add = [] }: RowChoices): void {
  const matched = new Set(rows.map(({ same, similar }) => (same ?? similar)?.id));
  const stray = [...replace, ...add].find((id) => !matched.has(id));
  if (stray)
    throw new InputError(`${source} has no row that is, or resembles, the item "${stray}". Nothing was imported.`);
  const both = replace.find((id) => add.includes(id));
  if (both) throw new InputError(`A row can replace "${both}" or be added beside it, but not both.`);
}

export async function planImport(
  store: Store,
  bank: string,
  source: string,
  items: BankFile['items'],
  choices: RowChoices,
): Promise<Plan> {
  const known = await KnownItems.of(store, bank);
  const all: Match[] = [];
  for await (const item of inTurns(items)) {
    const { figure } = item.content;
    const content = {
      ...item.content,
      figure: figure && { ...figure, file: await store.files.drawnFrom(figure.file) },
    };
    all.push({ ...item, content, fingerprint: fingerprintOf(content), outline: outlineOf(content) });
  }
  const repeats = findRepeats(source, all);
  const rows = all.filter((row) => !repeats.has(row));
  await matchRows(store, known, source, rows);
  checkChoices(source, rows, choices);

  const taken = await store.imports.takenIds(rows.flatMap(({ sourceId }) => sourceId ?? []));
  for (const { id } of known.all) taken.add(id);
  const chosen = { ...choices, replace: new Set(choices.replace), add: new Set(choices.add) };
  const planner = new Planner(store, bank, source, known, taken, chosen);
  const matched = new Set(rows.map(({ same, similar }) => same ?? similar));
  const ids = new Map<Match, string>();
  for await (const row of inTurns(all)) {
    const first = repeats.get(row);
    const lost = first && first.fingerprint !== row.fingerprint ? ', and its own feedback is left out' : '';
    const outcome = first
      ? { id: ids.get(first) ?? '', result: 'unchanged' as const, reason: `It repeats ${first.place}${lost}.` }
      : await planner.outcomeOf(row);
    ids.set(row, outcome.id);
    planner.plan.outcomes.push({ place: row.place, stem: row.content.stem, ...outcome });
    // A correction may be in the bank already, with the wrong key still beside it.
    if (row.same && isInUse(row.same) && row.same.outline.key === row.outline.key)
      for (const rival of rivalsOf(known, row, matched)) planner.warnOfTwin(rival, row, outcome.id);
  }
  return planner.plan;
}
