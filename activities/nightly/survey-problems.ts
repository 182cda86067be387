// Ties each maths item to its problem. A problem that was edited is another problem; one that moved is the same.

import type { ItemModel } from '../../domain/maths/item-models/item-model.js';
import { baseName } from '../../domain/nightly/blueprint.js';
import { asSeen, type Entry, isLive } from '../../domain/nightly/member.js';
import { modelsOn } from '../../domain/runs/library.js';
import { breathe, type Holding, type Stocktaking } from './stock.js';
import { isModelSubject, modelSubjects, subjectOfItem } from './survey-models.js';

const fileOf = ({ sourceName }: Entry): string => sourceName.replace(/, (?:problem|line) [^/]*$/, '');

export async function surveyProblems(stock: Stocktaking, entries: Entry[]): Promise<Holding[]> {
  const { subjects, read, models } = await stock.problems();
  const shelved = await modelSubjects(stock, models);
  for (const subject of shelved ?? []) subjects.set(subject.subject, subject);
  const shelves = new Map<string, ItemModel[] | undefined>();
  const holdings = new Map(
    [...subjects].map(([key, subject]): [string, Holding] => [key, { ...subject, members: [] }]),
  );
  const subjectOfFile = new Map<string, string>();
  /** For a file that `generate` was given: the source that it turned out to be. */
  const sourceOfFile = new Map<string, string>();
  const absent: { entry: Entry; subject: string }[] = [];

  for (const entry of entries) {
    const { link, sourceFile, status } = entry;
    if (!link && !subjectOfFile.has(sourceFile)) {
      const stored = await stock.world.store.files.get(sourceFile);
      subjectOfFile.set(sourceFile, stock.problemSubject(stored));
      shelves.set(sourceFile, modelsOn(stored));
      await breathe();
    }
    const shelf = link || !shelved?.length ? undefined : shelves.get(sourceFile);
    const subject =
      link?.subject ?? (shelf ? await subjectOfItem(stock, entry.id, shelf) : subjectOfFile.get(sourceFile)) ?? '';
    // Tonight nobody can say which item models are wanted.
    if (!shelved && isModelSubject(subject)) continue;
    const holding = holdings.get(subject);
    if (!holding) {
      if (isLive(entry)) absent.push({ entry, subject });
      continue;
    }
    holding.members.push(asSeen(entry, status === 'retired' && link?.retiredFrom ? { back: true } : {}));
    if (!link && baseName(fileOf(entry)) === baseName(holding.source)) sourceOfFile.set(fileOf(entry), holding.source);
  }

  for (const { entry, subject } of absent) {
    const source = entry.link?.source ?? sourceOfFile.get(fileOf(entry));
    // The row that cannot be read tonight may be this very problem.
    if (source === undefined || read.get(source)?.whole === false) continue;
    const gone = read.has(source) ? 'problem-changed' : await stock.fateOf('math', source);
    if (!gone) continue;
    const holding = holdings.get(subject) ?? {
      pipeline: 'math',
      subject,
      source,
      label: source,
      basis: '',
      members: [],
    };
    holdings.set(subject, holding);
    holding.members.push(asSeen(entry, { gone }));
  }
  return [...holdings.values()];
}
