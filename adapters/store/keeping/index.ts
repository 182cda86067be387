import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { InputError } from '../../../domain/input-error.js';
import type { Retention } from '../../retention.js';
import { batches } from '../batches.js';
import { contentHash } from '../files.js';
import { Runs } from '../runs.js';
import type { Database } from '../tables.js';
import { moveBank } from './bank-move.js';
import { sweepIfOwed } from './file-sweep.js';
import { isPostgres, runsOf, workUnderWay } from './owners.js';
import { type PruneChoices, type Pruned, prune } from './pruning.js';
import { removeBank, removeSource, testsHolding } from './removal.js';
import { type Belongings, belongingsOf, partOf, sourcesIn } from './sources.js';

const CHECKPOINT_TRIES = 3;

export class BankInUse extends InputError {}

/** What a deletion takes. */
export interface Loss {
  items: number;
  approved: number;
  /** Those that go, which a source's runs do not. */
  runs: number;
  tests: string[];
  /** The other banks that were made from the same text, and keep it. */
  alsoIn: string[];
}

export interface Removed extends Loss {
  /** The workflows of its drafts, which may still wait for a review. */
  workflows: string[];
  /** Why some of its text may be left for now. */
  leftOver?: 'night' | 'disk';
}

async function checkIdle(database: Database, ...banks: string[]): Promise<void> {
  for (const bank of banks) {
    const work = await workUnderWay(database, bank);
    if (work) throw new BankInUse(`${work} Nothing was changed.`);
  }
}

async function otherBanks(database: Database, bank: string, { slots }: Belongings): Promise<string[]> {
  const runIds = new Set<string>();
  for (const files of batches([...new Set(slots.map(({ file }) => file))].filter((id) => id !== contentHash('')))) {
    const query = database.selectFrom('slots').select('run_id').distinct().where('source_file', 'in', files);
    for (const { run_id } of await query.execute()) runIds.add(run_id);
  }
  const banks = new Set<string>();
  for (const id of runIds) banks.add((await new Runs(database).get(id)).settings.bank);
  return [...banks].filter((other) => other !== bank).sort();
}

async function lossOf(database: Database, bank: string, going: Belongings, isWhole: boolean): Promise<Loss> {
  const items = going.items.filter(({ isStaged }) => !isStaged);
  return {
    items: items.length,
    approved: items.filter(({ status }) => status === 'approved').length,
    runs: isWhole ? going.runs.length : 0,
    tests: (await testsHolding(database, bank, items)).map(({ name }) => name),
    alsoIn: await otherBanks(database, bank, going),
  };
}

/** An item that was imported, or made in bulk, has no steps on record and no workflow. */
async function draftWorkflows(database: Database, { items }: Belongings): Promise<string[]> {
  const ids: string[] = [];
  for (const slots of batches(items.flatMap(({ status, slotId }) => (status === 'draft' ? slotId : [])))) {
    const query = database.selectFrom('events').select('scope').distinct().where('scope', 'in', slots);
    ids.push(...(await query.execute()).map(({ scope }) => scope));
  }
  return ids;
}

/** Renaming, merging, deleting and pruning. Each but the last is one transaction. */
export class Keeping {
  constructor(private readonly database: Database) {}

  async hasRuns(bank: string): Promise<boolean> {
    return (await runsOf(this.database, bank)).length > 0;
  }

  async sources(bank: string): Promise<{ name: string; items: number }[]> {
    return sourcesIn(await belongingsOf(this.database, bank));
  }

  async loss(bank: string, source?: string): Promise<Loss> {
    const all = await belongingsOf(this.database, bank);
    return lossOf(this.database, bank, source === undefined ? all : partOf(all, source), source === undefined);
  }

  /** Throws a `BankInUse`, as the changes themselves do. */
  checkIdle(...banks: string[]): Promise<void> {
    return checkIdle(this.database, ...banks);
  }

  async remove(bank: string, source?: string): Promise<Removed> {
    const { isOwed, ...removed } = await this.database.transaction().execute(async (transaction) => {
      await checkIdle(transaction, bank);
      const all = await belongingsOf(transaction, bank);
      const part = source === undefined ? undefined : partOf(all, source);
      const loss = await lossOf(transaction, bank, part ?? all, !part);
      const workflows = await draftWorkflows(transaction, part ?? all);
      const swept = await (part ? removeSource(transaction, bank, all, part) : removeBank(transaction, bank, all));
      return { ...loss, workflows, ...swept };
    });
    const isErased = await this.erase();
    return { ...removed, leftOver: isOwed ? 'night' : isErased ? undefined : 'disk' };
  }

  /** Gives the number of items that moved. */
  move(from: string, to: string, isMerge: boolean): Promise<number> {
    return this.database.transaction().execute(async (transaction) => {
      await checkIdle(transaction, from, to);
      return moveBank(transaction, from, to, isMerge);
    });
  }

  async prune(retention: Retention, choices: PruneChoices = {}): Promise<Pruned> {
    if (await sweepIfOwed(this.database)) await this.erase();
    return prune(this.database, retention, choices);
  }

  /** SQLite leaves deleted text in its free pages and in its log, until both are written anew. False if they could not be. */
  async erase(): Promise<boolean> {
    if (isPostgres(this.database)) return true;
    try {
      await sql`vacuum`.execute(this.database);
      for (let tries = 0; tries < CHECKPOINT_TRIES; tries++, await sleep(100)) {
        const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(this.database);
        if (!rows[0]?.busy) return true;
      }
    } catch {
      // The rows are gone whatever stopped it, such as a full disk, and the caller says what is left to do.
    }
    return false;
  }
}
