import type { Candidate } from '../../domain/assembly/candidate.js';
import type { Test } from '../../domain/assembly/test.js';
import { readCandidates } from './candidates.js';
import type { TestTables } from './tables/tests.js';
import type { Database } from './tables.js';

function testOf({ body, created_at, ...names }: TestTables['tests']): Test {
  return { ...names, ...JSON.parse(body), createdAt: created_at };
}

/** Assembled tests. One is never changed once it is stored. */
export class Tests {
  constructor(private readonly database: Database) {}

  /** False when the name is taken. */
  async add({ id, name, bank, blueprint, forms, createdAt }: Test): Promise<boolean> {
    const added = await this.database
      .insertInto('tests')
      .values({ id, name, bank, body: JSON.stringify({ blueprint, forms }), created_at: createdAt })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    return added.length > 0;
  }

  async find(name: string): Promise<Test | undefined> {
    const row = await this.database.selectFrom('tests').selectAll().where('name', '=', name).executeTakeFirst();
    return row && testOf(row);
  }

  /** The newest first. */
  async list(bank?: string): Promise<Test[]> {
    const query = this.database.selectFrom('tests').selectAll().orderBy('created_at', 'desc').orderBy('id');
    return (await (bank ? query.where('bank', '=', bank) : query).execute()).map(testOf);
  }

  /** What a bank has to make tests from, or only these of its items. */
  candidates(bank: string, ids?: string[]): Promise<Candidate[]> {
    return readCandidates(this.database, bank, ids);
  }

  async remove(id: string): Promise<void> {
    await this.database.deleteFrom('tests').where('id', '=', id).execute();
  }
}
