// The checks on a maths item that a person has edited. They report, and never change a word.
import { RULE_IDS } from '../../checks/index.js';
import type { Checked } from '../../items/checks.js';
import { asksTheSame } from '../../items/edit.js';
import { type EditablePart, type Finding, type ItemContent, keyText } from '../../items/item.js';
import type { StalePart } from '../../items/stale.js';
import { lintFindings } from '../../reading/edited.js';
import { matchesAnswer } from '../answers/same.js';
import { namesOptionLetter } from '../steps/check-solution.js';
import type { Worked } from '../worked.js';
import { solveStem } from './restated.js';
import { compareAnswers } from './unverified.js';

const OF_THE_KEY = ['stem_states_spec', 'stated_twice', 'measured_key', 'distinct_options'];
const RUN_AGAIN = [
  ...OF_THE_KEY,
  ...RULE_IDS,
  'stem_from_spec',
  'stem_from_model',
  'worked_solution',
  'alt_text',
  'no_alt_text',
  'determined',
];
/** Findings about the question as it was. */
const OF_THE_OLD_QUESTION = [
  'stem_replaced',
  'answer_differs',
  'answer_not_compared',
  'solver_disagrees',
  'summarizer',
  'other_key',
];

type Results = Record<string, string[]>;

function keyFaults(item: ItemContent, worked: Worked): string[] {
  return [
    ...(worked.isKey(keyText(item)) ? [] : [`The key is ${keyText(item)}, but code measured ${worked.text}.`]),
    ...item.options
      .filter(({ id, text }) => id !== item.key && worked.isKey(text))
      .map(({ text }) => `The distractor ${text} is right.`),
  ];
}

function repeatedOptions({ options }: ItemContent): string[] {
  const same = (a: string, b: string): boolean => compareAnswers(a, b) === 'same' && compareAnswers(b, a) === 'same';
  return options.flatMap(({ text }, index) => {
    const twin = options.slice(0, index).find((other) => same(text, other.text));
    return twin ? `"${twin.text}" and "${text}" are the same answer. Replace one of them.` : [];
  });
}

function altFaults({ figure, stem }: ItemContent, { answer }: Worked): string[] {
  const statesKey = (text: string): string | undefined =>
    text.match(/\d+(?:\.\d+)?(?:\/\d+)?/g)?.find((number) => matchesAnswer(number, answer));
  const stated = statesKey(figure?.alt ?? '');
  return stated && !statesKey(stem) ? [`The alt text has ${stated}, which is the key.`] : [];
}

function solutionFaults({ explanation, stem }: ItemContent, worked: Worked): string[] {
  if (explanation === worked.solution()) return [];
  const claimed = [...explanation.matchAll(/\banswer(?: is:?|:) *(.+?)(?=\. |\.?$)/gim)].at(-1)?.[1] ?? '';
  const differs = compareAnswers(claimed, worked.answer) === 'different' && !worked.isKey(claimed);
  return worked.solutionFaults(explanation, differs ? claimed : worked.text, stem);
}

interface EditedMaths {
  edited: ItemContent;
  before: Checked;
  /** All that people have written of it. */
  parts: EditablePart[];
  /**
   * For an item that we made: what its stem states, or why code cannot tell, and whether code audited the picture
   * against that. An imported item is judged by its stem alone.
   */
  ours?: { problem?: Worked | Finding; drawn: boolean; crossChecked?: boolean };
}

/** `doubted` are the parts that code finds wrong, and `upheld` those that it finds right. */
export function checkEditedMaths({
  edited,
  before,
  parts,
  ours,
}: EditedMaths): Checked & { doubted: StalePart[]; upheld: StalePart[] } {
  const problem = ours ? ours.problem : solveStem(edited.stem);
  const figure = problem && 'solved' in problem ? problem : undefined;
  const results: Results = {
    ...(edited.options.length > 0 && { distinct_options: repeatedOptions(edited) }),
    ...(problem && 'rule' in problem && { [problem.rule]: [problem.message] }),
    ...(figure && {
      determined: [],
      ...(ours && { [ours.crossChecked ? 'stated_twice' : 'stem_states_spec']: [] }),
      measured_key: keyFaults(edited, figure),
      ...(parts.includes('alt') && { alt_text: altFaults(edited, figure) }),
      ...(edited.explanation && { worked_solution: solutionFaults(edited, figure) }),
    }),
  };
  const found = Object.entries(results).flatMap(([rule, messages]) =>
    messages.map((message): Finding => ({ rule, message })),
  );
  // A hint with no number in it reaches no key, and contradicts none.
  const contradicts =
    (/\d/.test(edited.explanation) || figure?.answer.type === 'boolean') &&
    (results.worked_solution ?? []).length > (namesOptionLetter(edited.explanation) ? 1 : 0);
  // A picture that code did not audit may say something else than the stem.
  const computed =
    figure && (ours?.drawn || !edited.figure) && !contradicts && !found.some(({ rule }) => OF_THE_KEY.includes(rule));
  const outdated = [
    ...RUN_AGAIN,
    ...(asksTheSame(before.content, edited) ? [] : OF_THE_OLD_QUESTION),
    ...(computed ? ['unverified'] : []),
  ];
  const linted = !ours && edited.options.length > 0;
  const warnings = [
    ...found,
    ...(linted ? lintFindings(edited).filter(({ rule }) => rule !== 'distinct_options') : []),
    ...(edited.figure?.alt === '' ? [{ rule: 'no_alt_text', message: 'Its figure has no alt text.' }] : []),
    ...before.content.warnings.filter(({ rule }) => !outdated.includes(rule)),
  ];
  const checks = [
    ...Object.keys(results),
    ...(linted ? RULE_IDS : []),
    ...before.checks.filter((rule) => rule === 'figure_audit' && ours?.drawn && edited.figure),
  ];
  const measured = ours?.crossChecked ? 'cross-checked' : 'computed';
  const isRight = results.measured_key?.length === 0;
  return {
    content: { ...edited, verification: computed ? measured : 'unverified', warnings },
    checks: [...new Set(checks)],
    doubted: [...(figure && !isRight ? ['key'] : []), ...(contradicts ? ['explanation'] : [])],
    upheld: isRight ? ['key', ...(results.worked_solution?.length === 0 ? ['explanation'] : [])] : [],
  };
}

/** A revised item with the given parts as a person wrote them. */
export function withParts(revised: ItemContent, edited: ItemContent, parts: EditablePart[]): ItemContent {
  const from = (...wanted: EditablePart[]): ItemContent =>
    wanted.some((part) => parts.includes(part)) ? edited : revised;
  const { options, key } = from('options', 'key');
  const figure = revised.figure && { ...revised.figure, alt: from('alt').figure?.alt ?? revised.figure.alt };
  return { ...revised, stem: from('stem').stem, options, key, explanation: from('explanation').explanation, figure };
}
