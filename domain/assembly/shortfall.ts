// Why a blueprint cannot be met, in words that name the part to change.
import { tagValues } from '../items/tags.js';
import { anchorCount, namedAnchors, namedItems, type Section, sectionName, type TestBlueprint } from './blueprint.js';
import { areEnemies, type Bar, type Candidate, fits, marksIn } from './candidate.js';
import type { Seat } from './layout.js';
import { totalMarks } from './marks.js';

export interface Shortfall {
  /** From 1. */
  section: number;
  /** Over all forms. */
  lacks: number;
  unit: 'questions' | 'marks';
  message: string;
}

const MOST_QUESTIONS = 2000;
const MOST_NAMED = 12;

export const BARS: Record<Bar, string> = {
  draft: 'not yet approved',
  suspect: 'held back for a suspect key',
  stale: 'held back for review after an edit',
  withdrawn: 'rejected or retired',
  excluded: 'excluded',
};

const some = (amount: number, unit: string): string => `${amount} ${amount === 1 ? unit.slice(0, -1) : unit}`;

function known(values: string[]): string {
  const all = [...new Set(values)].sort();
  const more = all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : '';
  return all.length > 0 ? `The bank has: ${all.slice(0, MOST_NAMED).join(', ')}${more}.` : 'The bank has none.';
}

/** The first tag or type of a section that no item of the bank has, which is most often a slip of the pen. */
export function unknownIn(section: Section, index: number, items: Candidate[]): string | undefined {
  const asks = `${sectionName(section, index)} asks for`;
  for (const type of [section.type ?? []].flat())
    if (!items.some(fits({ type }))) return `${asks} the unknown type "${type}". ${known(items.map((it) => it.type))}`;
  const keys = items.flatMap(({ tags }) => Object.keys(tags));
  for (const [key, values] of Object.entries(section.tags ?? {})) {
    if (!keys.includes(key)) return `${asks} the unknown tag "${key}" (${values.join(', ')}). ${known(keys)}`;
    const unknown = values.find((value) => !items.some(fits({ tags: { [key]: [value] } })));
    if (unknown !== undefined)
      return `${asks} the unknown ${key} "${unknown}". ${known(items.flatMap(({ tags }) => tagValues(tags, key)))}`;
  }
  return undefined;
}

function sectionContradiction(section: Section): string | undefined {
  const { count, marks, marksEach, anchors = 0, difficulty } = section;
  if (count === undefined && marks === undefined) return 'gives neither a count nor marks';
  if (count !== undefined && anchors > count) return `has ${anchors} anchors, but only ${some(count, 'questions')}`;
  if (marks && marksEach && totalMarks([(count ?? Math.round(marks / marksEach)) * marksEach]) !== marks)
    return `cannot make ${marks} marks from ${count ? some(count, 'questions') : 'questions'} of ${marksEach} each`;
  const levels = section.tags?.difficulty;
  return typeof difficulty === 'string' && levels?.length === 1 && levels[0]?.toLowerCase() !== difficulty
    ? `takes only ${levels[0]} questions, but aims at ${difficulty}`
    : undefined;
}

/** What no bank could meet. */
export function contradictionIn(blueprint: TestBlueprint): string | undefined {
  const { sections, forms = 1, exclude = [] } = blueprint;
  for (const [index, section] of sections.entries()) {
    const fault = sectionContradiction(section);
    if (fault) return `${sectionName(section, index)} ${fault}.`;
  }
  const questions = sections.reduce((sum, { count, marks = 0 }) => sum + (count ?? Math.ceil(marks)), 0);
  const [anchors, ofSections] = [anchorCount(blueprint), anchorCount({ sections })];
  const both = namedItems(blueprint).find((id) => exclude.includes(id));
  if (both) return `The item ${both} is both asked for and excluded.`;
  if (anchors > questions) return `There are ${anchors} anchors, but a form has only ${some(questions, 'questions')}.`;
  if (anchors < ofSections || (anchors > ofSections && sections.every((section) => section.anchors !== undefined)))
    return `The test has ${some(anchors, 'anchors')}, but its sections have ${ofSections}.`;
  return forms * questions > MOST_QUESTIONS
    ? `A test may have ${MOST_QUESTIONS} questions over all its forms. This one asks for ${forms * questions}.`
    : undefined;
}

/** What stands in the way of the items that a blueprint names. */
export function namedItemFault(blueprint: TestBlueprint, items: Map<string, Candidate>): string | undefined {
  const named = namedItems(blueprint);
  const alwaysMeet = (id: string): boolean => (blueprint.forms ?? 1) === 1 || namedAnchors(blueprint).includes(id);
  for (const id of named) {
    const item = items.get(id);
    if (!item) return `The bank has no item ${id} that is in use.`;
    if (item.bar) return `The item ${id} is asked for, but is ${BARS[item.bar]}.`;
    if (!blueprint.sections.some((section) => fits(section)(item))) return `The item ${id} fits no section.`;
    const enemy = named.find((other) => other !== id && areEnemies(item, items.get(other) ?? item));
    if (enemy && alwaysMeet(id)) return `The items ${id} and ${enemy} are both asked for, but give each other away.`;
  }
  return undefined;
}

function described(section: Section): string {
  const types = [section.kind ?? [], [section.type ?? []].flat().join(' or ')].flat();
  const parts = [
    ...types,
    ...Object.entries(section.tags ?? {}).map(([key, values]) => `${key}: ${values.join(' or ')}`),
  ];
  return parts.some(Boolean) ? ` (${parts.filter(Boolean).join('; ')})` : '';
}

/** `forms` are the fullest that the bank can give. */
export function shortfallsOf(blueprint: TestBlueprint, items: Candidate[], forms: Seat[][]): Shortfall[] {
  return blueprint.sections.flatMap((section, index) => {
    const own = forms.map((form) => form.filter((seat) => seat.section === index).map(({ item }) => item));
    const used = new Set(own.flat());
    const anchors = section.anchors ?? (forms.length > 1 ? (own.flat().length - used.size) / (forms.length - 1) : 0);
    const needed = (section.count ?? 0) * forms.length - anchors * (forms.length - 1);
    const marks = totalMarks(own.flat().map((item) => marksIn(section, item)));
    const unit = section.count && needed > used.size ? 'questions' : 'marks';
    const lacks = unit === 'marks' ? totalMarks([(section.marks ?? 0) * forms.length, -marks]) : needed - used.size;
    if (lacks <= 0) return [];

    const fitting = items.filter(fits(section));
    const usable = fitting.filter(({ bar }) => !bar).length;
    const onForms = forms.length > 1 ? ` for ${forms.length} forms` : '';
    const need = unit === 'marks' ? some((section.marks ?? 0) * forms.length, 'marks') : needed;
    const causes = [
      forms.flat().some((seat) => seat.section !== index && fitting.includes(seat.item)) &&
        'are needed by another section',
      section.marks && 'do not add up to its marks',
      fitting.some((item) => forms.flat().some((seat) => areEnemies(item, seat.item))) && 'would give another away',
    ].filter(Boolean);
    const barred = Object.entries(BARS).flatMap(([name, words]) => {
      const { length } = fitting.filter(({ bar }) => bar === name);
      return length > 0 ? ` ${length} more ${length === 1 ? 'is' : 'are'} ${words}.` : [];
    });
    const message = [
      `${sectionName(section, index)} lacks ${some(lacks, unit)}${described(section)}: it needs ${need}${onForms},`,
      ` and the bank has ${some(usable, 'questions')} for it`,
      usable > used.size && causes.length > 0 ? `, of which some ${causes.join(' or ')}.` : '.',
      ...barred,
    ].join('');
    return { section: index + 1, lacks, unit, message };
  });
}
