import { z } from 'zod';

export const workersSchema = z.object({
  taskQueue: z.string(),
  workers: z.number().int().describe('Those that have asked for work in the last 90 seconds, and have not stopped.'),
});
export type Workers = z.infer<typeof workersSchema>;
