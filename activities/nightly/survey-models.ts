// Each item model that a blueprint draws on is a subject, so that rotation gives an item new numbers and the same words.
import { InputError } from '../../domain/input-error.js';
import type { ItemModel } from '../../domain/maths/item-models/item-model.js';
import { MATH_GROUP } from '../../domain/nightly/member.js';
import type { Subject } from '../../domain/nightly/plan.js';
import { LIBRARY, shareOf, storedShelf } from '../../domain/runs/library.js';
import { breathe, type Stocktaking } from './stock.js';

const PROBLEM_FILE = /\.(?:txt|md|jsonl?|[ct]sv)(?:, [^/]*)?$/i;

export const isModelSubject = (subject: string): boolean => subject.startsWith('model ');

/** A user's model that was edited is another. The library's keep their items through an upgrade. */
function subjectOf({ world }: Stocktaking, model: ItemModel): string {
  return `model ${model.isShipped ? model.id : world.hash(JSON.stringify(model))}`;
}

/** For an item that `generate` made from one of these. */
export async function subjectOfItem(stock: Stocktaking, id: string, shelf: ItemModel[]): Promise<string | undefined> {
  const [item] = await stock.world.store.catalogue.read([id], { passages: false });
  const model = shelf.find((one) => one.id === item?.provenance.itemModel);
  return model && subjectOf(stock, model);
}

/** Undefined when the count cannot be shared out tonight. `own` are the models among the sources, with the source of each. */
export async function modelSubjects(stock: Stocktaking, own: Map<ItemModel, string>): Promise<Subject[] | undefined> {
  const { part, world } = stock;
  if (!part) return [];
  const { library, settings, want } = part;
  let models = [...own.keys()];
  if (library) {
    // What could not be read may hold item models, whose shares must not go to the others, or to the library.
    if (stock.unread.some(({ source }) => !PROBLEM_FILE.test(source))) return undefined;
    try {
      models = await world.modelsFor(library, settings, models);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      stock.troubles.push({ source: LIBRARY, kind: 'unreadable', message: error.message });
      stock.counts.unread++;
      return undefined;
    }
  }
  const subjects: Subject[] = [];
  for (const [place, model] of models.entries()) {
    const [subject, source = LIBRARY] = [subjectOf(stock, model), own.get(model)];
    const count = library ? shareOf(library.count, place, models.length) : want[MATH_GROUP];
    const file = await world.store.files.put(storedShelf([model]));
    subjects.push({
      pipeline: 'math',
      subject,
      source,
      label: `${source}, problem ${model.id}`,
      basis: subject,
      file,
      count,
    });
    await breathe();
  }
  return subjects;
}
