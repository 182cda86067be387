import { z } from 'zod';
import { bankName, flag, text } from './common.js';

export const bankSourcesSchema = z
  .object({ sources: z.array(z.object({ name: z.string(), items: z.int() })) })
  .meta({ id: 'BankSources' });
export type BankSources = z.infer<typeof bankSourcesSchema>;

export const deletionQuery = z.strictObject({
  dryRun: flag.optional().describe('Say what would go, and delete nothing.'),
  confirm: bankName.optional().describe("The bank's name once more. Nothing is deleted without it."),
});
export const sourceDeletionQuery = deletionQuery.extend({
  name: text(4096).describe('As the list has it, or its last part where that is unique.'),
});
export type DeletionChoices = z.infer<typeof deletionQuery>;

export const deletionSchema = z
  .object({
    bank: z.string(),
    source: z.string().optional(),
    deleted: z.boolean(),
    items: z.int(),
    approved: z.int(),
    runs: z.int(),
    tests: z.array(z.string()).describe('The assembled tests that go.'),
    alsoIn: z.array(z.string()).describe('Other banks that were made from the same text, and keep it.'),
    summary: z.array(z.string()).describe('What goes and what stays, in sentences.'),
  })
  .meta({ id: 'Deletion' });
export type Deletion = z.infer<typeof deletionSchema>;

export const renamingSchema = z.strictObject({ to: bankName });
export const mergingSchema = z.strictObject({ into: bankName });
export const movedSchema = z.object({ bank: z.string(), items: z.int() }).meta({ id: 'Moved' });
export type Moved = z.infer<typeof movedSchema>;

export const pruningSchema = z.strictObject({
  includeEarlier: z.boolean().optional().describe('Also the runs from before the upgrade that brought pruning.'),
});
export const prunedSchema = z
  .object({ runs: z.int(), calls: z.int().describe('Prompts with their replies.'), drafts: z.int() })
  .meta({ id: 'Pruned' });
export type Pruned = z.infer<typeof prunedSchema>;
