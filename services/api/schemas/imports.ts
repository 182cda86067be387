import { z } from 'zod';

const findings = z.array(z.object({ rule: z.string(), message: z.string() }));

export const importReportSchema = z
  .object({
    bank: z.string(),
    format: z.string(),
    run: z.string().optional().describe('Absent when the file brought no item of its own.'),
    added: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    kept: z.int().describe('Rows that differ from an item that is approved, retired or newer, and stays as it was.'),
    skipped: z.array(z.object({ place: z.string(), reason: z.string() })),
    items: z.array(
      z.object({
        place: z.string(),
        id: z.string(),
        result: z.enum(['added', 'updated', 'unchanged', 'kept']),
        reason: z.string().optional().describe('Why the row, or a part of it, was not taken.'),
        warnings: findings,
      }),
    ),
  })
  .meta({ id: 'ImportReport' });
export type ImportReport = z.infer<typeof importReportSchema>;
