// Finding item models by topic, standard, grade and difficulty. It loads no topic.
import type { Tags } from '../../items/item.js';
import type { ItemModel } from './item-model.js';

/** Each list is of alternatives. An absent or empty one allows everything. */
export interface ModelFilter {
  ids?: string[] | undefined;
  topics?: string[] | undefined;
  /** A code, or its beginning: `8.G.B.7`, `8.G`, `HSF`. */
  standards?: string[] | undefined;
  grades?: number[] | undefined;
  difficulties?: string[] | undefined;
}

type Findable = Pick<ItemModel, 'id' | 'topic' | 'standards' | 'grade' | 'difficulty'>;

const PLANE = ['angles', 'triangles', 'trigonometry', 'circles', 'polygons', 'area', 'coordinates', 'transformations'];
/** Wider names for the library's topics. */
const STRANDS = new Map([
  ['plane', PLANE],
  ['geometry', [...PLANE, 'solids']],
  ['algebra', ['expressions', 'equations', 'inequalities', 'sequences']],
  ['graph', ['functions']],
  ['arithmetic', ['number', 'ratio', 'percent']],
]);

const singular = (topic: string): string =>
  topic
    .toLowerCase()
    .trim()
    .replace(/[\s_]+/g, '-')
    .replace(/ies$/, 'y')
    .replace(/s$/, '');

const isOfTopic = ({ topic }: Findable, wanted: string): boolean =>
  [wanted, ...(STRANDS.get(singular(wanted)) ?? [])].map(singular).includes(singular(topic));

/** `CCSS.MATH.CONTENT.HSG-SRT.C.8` and `G.SRT.C.8` are one code. */
const partsOf = (code: string): string[] =>
  code
    .toUpperCase()
    .replace(/^\s*(?:CCSS\.)?(?:MATH\.)?(?:CONTENT\.)?/, '')
    .replace(/^(?:HS[.-]?)?([NAFGS])(?=$|[.-][A-Z])/, 'HS.$1')
    .split(/[\s.-]+|(?<=\d)(?=[A-Z])/)
    .filter(Boolean);

/** The cluster's letter is often left out, as in `8.G.7`. */
function isOfStandard(code: string, wanted: string): boolean {
  const [parts, start] = [partsOf(code), partsOf(wanted)];
  const cluster = parts.findIndex((part, index) => index > 0 && /^\d/.test(part)) - 1;
  const forms = cluster > 1 ? [parts, parts.toSpliced(cluster, 1)] : [parts];
  return start.length > 0 && forms.some((form) => start.every((part, index) => part === form[index]));
}

export function matchingModels<Model extends Findable>(models: Model[], filter: ModelFilter): Model[] {
  const allows = <T>(wanted: T[] | undefined, test: (value: T) => boolean): boolean =>
    !wanted?.length || wanted.some(test);
  return models.filter(
    (model) =>
      allows(filter.ids, (id) => id === model.id) &&
      allows(filter.topics, (topic) => isOfTopic(model, topic)) &&
      allows(filter.standards, (wanted) => model.standards.some((code) => isOfStandard(code, wanted))) &&
      allows(filter.grades, (grade) => grade === model.grade) &&
      allows(filter.difficulties, (difficulty) => difficulty.toLowerCase() === model.difficulty),
  );
}

const MOST_NAMED = 20;
const inOrder = (values: string[]): string[] =>
  [...new Set(values)].sort(new Intl.Collator('en', { numeric: true }).compare);

/** Those that begin most like what was asked for, if any is close. */
function nearest(values: string[], wanted: string): string[] {
  const shared = (value: string): number =>
    [...`${wanted} `.toLowerCase()].findIndex((letter, index) => letter !== value[index]?.toLowerCase());
  const most = Math.max(3, ...values.map(shared));
  return values.filter((value) => shared(value) === most);
}

const OFFERS: [part: keyof ModelFilter, noun: string, valuesIn: (model: ItemModel) => string[]][] = [
  ['ids', 'id', ({ id }) => [id]],
  ['topics', 'topic', ({ topic }) => [topic]],
  ['standards', 'standard', ({ standards }) => standards],
  ['grades', 'grade', ({ grade }) => [String(grade)]],
  ['difficulties', 'difficulty', ({ difficulty }) => [difficulty]],
];

/** For a filter that matches nothing: which part is to blame, and what there is instead. */
export function whyNoModels(models: ItemModel[], filter: ModelFilter): string {
  let left = models;
  const met: string[] = [];
  for (const [part, noun, valuesIn] of OFFERS) {
    const wanted = filter[part] ?? [];
    const next = matchingModels(left, { [part]: wanted });
    if (wanted.length > 0) met.push(`the ${noun} ${wanted.join(' or ')}`);
    if (next.length === 0 && left.length > 0) {
      const all = inOrder(left.flatMap(valuesIn));
      const close = nearest(all, String(wanted[0]));
      const groups =
        part === 'standards' && all.length > MOST_NAMED
          ? inOrder(all.map((code) => code.split('.').slice(0, 2).join('.')))
          : all;
      const offer =
        close.length > 0
          ? `The nearest are ${close.slice(0, MOST_NAMED).join(', ')}`
          : part === 'ids'
            ? 'See their list'
            : `Choose from ${groups.join(', ')}`;
      return `No item model has ${met.join(' and ')}. ${offer}.`;
    }
    left = next;
  }
  return 'There are no item models.';
}

export const tagsOf = ({ topic, standards, grade, difficulty }: ItemModel): Tags => ({
  topic: [topic],
  ...(standards.length > 0 && { standard: standards }),
  grade: [String(grade)],
  difficulty: [difficulty],
});
