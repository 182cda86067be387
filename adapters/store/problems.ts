// Keeps variants new to their bank, even when several runs make them at once.
import type { Fingerprint } from '../../domain/maths/index.js';
import type { Slot } from '../../domain/runs/run.js';
import { batches } from './batches.js';
import { contentHash } from './files.js';
import type { Database, Tables } from './tables.js';

const short = (text: string): string => contentHash(text).slice(0, 16);
const familyIn = (bank: string, family: string): string => short(`${bank}\n${family}`);

/** The topics are loaded only for a spec, since every command opens the store. */
async function fingerprintOf(spec: unknown): Promise<Fingerprint | undefined> {
  return spec ? (await import('../../domain/maths/index.js')).fingerprintOf(spec) : undefined;
}

function rowOf(bank: string, holder: string, problem: Fingerprint | undefined): Tables['problems'] {
  return problem
    ? { family: familyIn(bank, problem.family), givens: short(problem.givens), holder }
    : { family: '', givens: '', holder };
}

async function addRows(database: Database, rows: Tables['problems'][]): Promise<void> {
  for (const batch of batches(rows)) {
    await database
      .insertInto('problems')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Of items that are being stored. Those of earlier versions stay: students may have seen them. */
export async function addProblems(
  database: Database,
  items: { bank: string; id: string; spec?: unknown }[],
): Promise<void> {
  const rows = await Promise.all(items.map(async ({ bank, id, spec }) => rowOf(bank, id, await fingerprintOf(spec))));
  return addRows(
    database,
    rows.filter(({ family }) => family !== ''),
  );
}

export class Problems {
  constructor(private readonly database: Database) {}

  /** The problems of a family that an item has, whatever its status, or that an open slot has claimed. */
  private held(bank: string, family: string) {
    return this.database
      .selectFrom('problems')
      .select('givens')
      .where('family', '=', familyIn(bank, family))
      .where(({ or, exists, selectFrom }) =>
        or([
          exists(selectFrom('items').select('id').whereRef('items.id', '=', 'holder')),
          exists(
            selectFrom('slots').select('id').whereRef('slots.id', '=', 'holder').where('failure_kind', 'is', null),
          ),
        ]),
      );
  }

  async has(bank: string, { family, givens }: Fingerprint): Promise<boolean> {
    return (await this.held(bank, family).where('givens', '=', short(givens)).limit(1).execute()).length > 0;
  }

  /** Tests as `has` does, for one family as it is now. */
  async taken(bank: string, family: string): Promise<(problem: Fingerprint) => boolean> {
    const rows = await this.held(bank, family).execute();
    const givens = new Set(rows.map((row) => row.givens));
    return (problem) => givens.has(short(problem.givens));
  }

  /** Gives the slots, in order, the variants of one family that are still free. Returns those variants. */
  claim<T extends { problem: Fingerprint }>(bank: string, slotIds: string[], variants: T[]): Promise<T[]> {
    return this.database.transaction().execute(async (transaction) => {
      const isTaken = await new Problems(transaction).taken(bank, variants[0]?.problem.family ?? '');
      const free = variants.filter(({ problem }) => !isTaken(problem));
      await addRows(
        transaction,
        free.map(({ problem }, index) => rowOf(bank, slotIds[index] ?? '', problem)),
      );
      return free;
    });
  }

  async release(slotIds: string[]): Promise<void> {
    for (const batch of batches(slotIds))
      await this.database.deleteFrom('problems').where('holder', 'in', batch).execute();
  }

  /** The problems that a run was given, within `reach` of a source, for which nothing is claimed yet. */
  unclaimed(
    { runId, source }: Pick<Slot, 'runId' | 'source'>,
    reach: number,
  ): Promise<Pick<Slot, 'id' | 'sourceFile'>[]> {
    return this.database
      .selectFrom('slots')
      .select(['id', 'source_file as sourceFile'])
      .where('run_id', '=', runId)
      .where((slot) => slot.between('source', source - reach, source + reach))
      .where('type', '=', 'problem')
      .where('item_id', 'is', null)
      .where('failure_kind', 'is', null)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('problems').select('holder').whereRef('holder', '=', 'slots.id'))),
      )
      .execute();
  }

  /** A person's own problem is theirs whoever has it too. */
  claimGiven(bank: string, given: { slotId: string; problem: Fingerprint | undefined }[]): Promise<void> {
    return addRows(
      this.database,
      given.map(({ slotId, problem }) => rowOf(bank, slotId, problem)),
    );
  }

  /** The items that are, or once were, this problem. */
  async holders(bank: string, spec: unknown): Promise<string[]> {
    const { family, givens } = rowOf(bank, '', await fingerprintOf(spec));
    const query = this.database.selectFrom('problems').select('holder').where('family', '=', family);
    return family ? (await query.where('givens', '=', givens).limit(200).execute()).map(({ holder }) => holder) : [];
  }
}
