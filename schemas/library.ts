import { z } from 'zod';
import { MOST_ITEMS_PER_RUN } from '../domain/runs/size.js';
import { text } from './common.js';

const anyOf = <Value extends z.ZodType>(value: Value) => z.array(value).max(500).optional();

export const librarySchema = z
  .strictObject({
    count: z.int().min(1).max(MOST_ITEMS_PER_RUN).describe('Items in all, spread evenly over the models that match.'),
    topics: anyOf(text(100)),
    standards: anyOf(text(100)).describe('Codes, or their beginnings: `8.G.B.7`, `8.G`, `HSF`.'),
    grades: anyOf(z.int().min(0).max(20)),
    difficulties: anyOf(text(100)),
    ids: anyOf(text(100)).describe('Of item models.'),
  })
  .meta({
    id: 'LibraryRequest',
    description:
      "Maths: items from item models, at no model call. They are the library's, or those among the sources if there are any. A model must meet one value of each list that is given.",
  });
export type LibraryRequest = z.infer<typeof librarySchema>;
