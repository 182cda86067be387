import { z } from 'zod';
import { ROLES } from './common.js';

export const statusSchema = z
  .object({
    version: z.string(),
    caller: z.object({
      name: z.string().optional().describe("The token's name. Absent when the server has no tokens."),
      role: z.enum(ROLES),
    }),
    model: z.object({ name: z.string(), small: z.boolean() }).describe('The model of runs that name none.'),
    models: z.array(z.string()).describe('Those on offer: that one, those of ITEMWRIGHT_API_MODELS, and `none`.'),
    temporalUi: z.string().optional(),
    questionTypes: z.array(z.object({ id: z.string(), defaultCount: z.int() })),
    mathTypes: z.array(z.string()).optional().describe('The types that a maths item may have.'),
    extensions: z.object({ reading: z.array(z.string()), math: z.array(z.string()) }).describe('Of sources.'),
    exportFormats: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        extension: z.string(),
        options: z.array(z.string()).describe('The query fields of an export that mean something to this format.'),
      }),
    ),
    limits: z.object({ uploadBytes: z.int(), itemsPerSource: z.int(), itemsPerRun: z.int() }),
  })
  .meta({ id: 'ServerStatus' });
export type ServerStatus = z.infer<typeof statusSchema>;
