import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const column of ['seen_status', 'previous_status'])
    await schema.alterTable('decisions').addColumn(column, 'text').execute();
}
