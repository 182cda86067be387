import { z } from 'zod';

export const sourceSchema = z
  .object({ id: z.string().describe('The same name and content give the same id.'), name: z.string(), bytes: z.int() })
  .meta({ id: 'Source' });
export type Source = z.infer<typeof sourceSchema>;
