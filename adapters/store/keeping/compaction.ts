// What a rotating bank would otherwise store again each night.
import { Files } from '../files.js';
import type { Database } from '../tables.js';

/** Each night notes the same sentences. They move to one file, and what only the Planner read goes. */
export async function shareSections(transaction: Database, runId: string): Promise<void> {
  const sections = transaction
    .selectFrom('notes')
    .selectAll()
    .where('scope', '=', runId)
    .where('name', 'like', 'source-%/section-%');
  for (const { body, ...note } of await sections.where('body', 'like', '{"sentences":%').execute()) {
    const { sentences, covered: _, ...rest } = JSON.parse(body);
    const restIn = await new Files(transaction).put(JSON.stringify({ sentences }));
    await transaction
      .deleteFrom('notes')
      .where((row) => row.and(note))
      .execute();
    await transaction
      .insertInto('notes')
      .values({ ...note, body: JSON.stringify({ ...rest, restIn }) })
      .execute();
  }
}
