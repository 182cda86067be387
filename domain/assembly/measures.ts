// What finished forms are like, and where they fall short of being parallel.
import { groupBy } from '../group-by.js';
import { optionLabel } from '../items/item.js';
import { sectionName, type Target, type TestBlueprint } from './blueprint.js';
import { areEnemies, marksIn } from './candidate.js';
import {
  abilities,
  INFORMATION_TOLERANCE,
  information,
  knownShare,
  levelOf,
  shareOf,
  targetShare,
} from './difficulty.js';
import type { Seat } from './layout.js';
import { totalMarks } from './marks.js';
import { mean } from './shortlist.js';

/** A miss that a teacher would notice in the marks. */
const NOTABLE_SHARE = 0.05;

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const listed = (parts: (string | number)[]): string => new Intl.ListFormat('en-GB').format(parts.map(String));

/** Undefined when nothing is known of any question's difficulty. */
export function expectedShare(form: Seat[]): number | undefined {
  return form.some(({ item }) => knownShare(item) !== undefined)
    ? mean(form.map(({ item }) => shareOf(item)))
    : undefined;
}

/** By how much the most informative form exceeds the least, at worst from −2 to 2. Only for calibrated forms. */
export function informationSpread(forms: Seat[][]): number | undefined {
  if (forms.length < 2 || !forms.flat().every(({ item }) => item.parameters)) return undefined;
  const spreads = abilities(0.05).map((ability) => {
    const sums = forms.map((form) => form.reduce((sum, { item }) => sum + information(item, ability), 0));
    return Math.max(...sums) / Math.min(...sums) - 1;
  });
  return Math.max(...spreads);
}

/** Whether each section's questions follow one another. A passage's questions stay together even where they do not. */
export function isInSections(form: { section: number }[]): boolean {
  return form.every(({ section }, index) => section >= (form[index - 1]?.section ?? 0));
}

/** Why a form that a person has put together cannot be given. */
export function faultOf(form: Seat[]): string | undefined {
  for (const [index, { item }] of form.entries()) {
    for (const [earlier, { item: other }] of form.slice(0, index).entries()) {
      const both = `questions ${earlier + 1} and ${index + 1}`;
      if (other.id === item.id) return `${both} are the same`;
      if (areEnemies(item, other)) return `${both} give each other away`;
      if (item.passage && item.passage === other.passage && form[index - 1]?.item.passage !== item.passage)
        return `${both} are on one passage, and must stay together`;
    }
  }
  return undefined;
}

function missedTargets({ difficulty, sections }: TestBlueprint, forms: Seat[][]): string[] {
  const missed = (name: string, target: Target | undefined, parts: Seat[][]): string[] => {
    if (target === undefined) return [];
    const share = expectedShare(parts.flat());
    if (share === undefined) return [`${name} could not be aimed at a difficulty, since its questions have none yet.`];
    if (Math.abs(share - targetShare(target)) <= NOTABLE_SHARE) return [];
    const way = share > targetShare(target) ? 'easier' : 'harder';
    return [
      `${name} is ${way} than asked: expect ${percent(share)} right answers, not ${percent(targetShare(target))}.`,
    ];
  };
  return [
    ...missed('The test', difficulty, forms),
    ...sections.flatMap((section, index) =>
      missed(
        sectionName(section, index),
        section.difficulty,
        forms.map((form) => form.filter((seat) => seat.section === index)),
      ),
    ),
  ];
}

function differences({ sections }: TestBlueprint, forms: Seat[][]): (string | false)[] {
  const marks = forms.map((form) => totalMarks(form.map(({ item, section }) => marksIn(sections[section], item))));
  const shares = forms.map((form) => mean(form.map(({ item }) => shareOf(item))));
  const spread = informationSpread(forms) ?? 0;
  const traits = { type: ({ item }: Seat) => item.type, topic: ({ item }: Seat) => item.tags.topic?.[0] };
  const unequal = Object.entries({ ...traits, difficulty: ({ item }: Seat) => levelOf(item) })
    .filter(([, trait]) => new Set(forms.map((form) => `${form.map(trait).sort()}`)).size > 1)
    .map(([name]) => name);
  return [
    new Set(marks).size > 1 && `The forms are worth ${listed(marks)} marks.`,
    unequal.length > 0 && `The forms differ in how many questions they have of each ${listed(unequal)}.`,
    Math.max(...shares) - Math.min(...shares) > NOTABLE_SHARE &&
      `The forms are not equally hard: expect ${listed(shares.map(percent))} right answers.`,
    spread > INFORMATION_TOLERANCE && `The forms' information differs by up to ${(100 * spread).toFixed(1)}%.`,
  ];
}

export function warningsOf(blueprint: TestBlueprint, forms: Seat[][]): string[] {
  const drafts = new Set(forms.flat().flatMap(({ item }) => (item.isDraft ? item.id : []))).size;
  const repeats = forms.flatMap((form, index) =>
    [...groupBy(form.keys(), (at) => form[at]?.item.family).values()]
      .filter(({ length }) => length > 1)
      .map((places) => `${listed(places.map((at) => at + 1))} on form ${optionLabel(index)}`),
  );
  return [
    drafts > 0 && `Nobody has approved ${drafts} of its questions. Review them before students see the test.`,
    repeats.length > 0 &&
      `Some questions are variants of one another${repeats.length > 3 ? ', such as' : ':'} ${repeats.slice(0, 3).join('; ')}.`,
    ...missedTargets(blueprint, forms),
    ...differences(blueprint, forms),
    blueprint.sections.some(({ title }) => title) &&
      !forms.every(isInSections) &&
      "The sections' titles are not printed, since their questions are mixed to keep each passage's together.",
  ].filter((warning) => warning !== false);
}
