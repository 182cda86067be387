import type { Tags } from '../../domain/items/item.js';
import { batches } from './batches.js';
import { Files } from './files.js';
import type { Database } from './tables.js';

/** What agents hand to one another, kept here so that it stays out of workflow histories. */
export class Work {
  constructor(private readonly database: Database) {}

  /** An item's work is a chain of numbered steps, so an activity that runs twice reads and writes the same rows. */
  async putStep(slotId: string, step: number, work: object): Promise<void> {
    const body = JSON.stringify(work);
    await this.database
      .insertInto('steps')
      .values({ slot_id: slotId, step, body })
      .onConflict((conflict) => conflict.columns(['slot_id', 'step']).doUpdateSet({ body }))
      .execute();
  }

  async step<T>(slotId: string, step: number): Promise<T> {
    const { body } = await this.database
      .selectFrom('steps')
      .select('body')
      .where('slot_id', '=', slotId)
      .where('step', '=', step)
      .executeTakeFirstOrThrow();
    return JSON.parse(body);
  }

  /** The step that the slot's item was last made from, and the highest step of all. */
  async position(slotId: string): Promise<{ delivered: number; last: number }> {
    const row = await this.database
      .selectFrom('slots')
      .innerJoin('steps', 'steps.slot_id', 'slots.id')
      .select(({ fn }) => [fn.max('delivered_step').as('delivered'), fn.max('step').as('last')])
      .where('slots.id', '=', slotId)
      .executeTakeFirstOrThrow();
    return { delivered: row.delivered ?? 0, last: row.last };
  }

  /** Keeps a value unless one is there already, and returns the one that is kept. */
  async note<T>(scope: string, name: string, value: T): Promise<T> {
    await this.database
      .insertInto('notes')
      .values({ scope, name, body: JSON.stringify(value) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return this.noted(scope, name);
  }

  /** By the number of the run's source. They are no part of its content, so a new tag does not make a new problem. */
  async noteSourceTags(runId: string, tags: (Tags | undefined)[]): Promise<void> {
    const rows = tags.flatMap((own, source) =>
      own ? { scope: runId, name: `tags/${source}`, body: JSON.stringify(own) } : [],
    );
    for (const batch of batches(rows))
      await this.database
        .insertInto('notes')
        .values(batch)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }

  async sourceTags({ runId, source }: { runId: string; source: number }): Promise<Tags | undefined> {
    const query = this.database.selectFrom('notes').select('body').where('scope', '=', runId);
    const row = await query.where('name', '=', `tags/${source}`).executeTakeFirst();
    return row && JSON.parse(row.body);
  }

  async allNoted<T>(scope: string, namePrefix: string): Promise<T[]> {
    const rows = await this.database
      .selectFrom('notes')
      .select('body')
      .where('scope', '=', scope)
      .where('name', 'like', `${namePrefix}%`)
      .execute();
    return rows.map(({ body }) => JSON.parse(body));
  }

  async names(scope: string, namePrefix: string): Promise<string[]> {
    const query = this.database.selectFrom('notes').select('name').where('scope', '=', scope);
    return (await query.where('name', 'like', `${namePrefix}%`).execute()).map(({ name }) => name);
  }

  async noted<T>(scope: string, name: string): Promise<T> {
    const { body } = await this.database
      .selectFrom('notes')
      .select('body')
      .where('scope', '=', scope)
      .where('name', '=', name)
      .executeTakeFirstOrThrow();
    const value = JSON.parse(body);
    if (!value?.restIn) return value;
    // Pruning has moved the part that other notes repeat to a file.
    const { restIn, ...own } = value;
    return { ...JSON.parse((await new Files(this.database).get(restIn)).toString()), ...own };
  }
}
