// The checks on a maths item that a person has edited. They report, and never change a word.
import { RULE_IDS } from '../checks/index.js';
import { formatAnswer } from '../figures/answers/format.js';
import { matchesAnswer } from '../figures/answers/same.js';
import { readProblem } from '../figures/grammar/read-problem.js';
import { checkStem } from '../figures/grounding/check-stem.js';
import { solve } from '../figures/solver/solve.js';
import { checkSolution } from '../figures/wording/check-solution.js';
import { plainStem } from '../figures/wording/stem.js';
import type { Checked } from '../items/checks.js';
import { asksTheSame } from '../items/edit.js';
import { type EditablePart, type Finding, type ItemContent, keyText } from '../items/item.js';
import { lintFindings } from '../reading/edited.js';
import { compareAnswers } from './question.js';
import { type MathWork, type Measured, measured } from './work.js';

const OF_THE_KEY = ['stem_states_spec', 'measured_key', 'distinct_options'];
const RUN_AGAIN = [
  ...OF_THE_KEY,
  ...RULE_IDS,
  'stem_from_spec',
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
];

type Results = Record<string, string[]>;

/** An item with no solved figure behind it may still be a problem that the grammar reads whole. */
function measuredFromStem(stem: string): Measured | undefined {
  const reading = readProblem(stem);
  const solution = reading.whole ? solve(reading.spec, { seed: 0 }) : undefined;
  return solution?.outcome === 'determined' ? solution : undefined;
}

function stemResults(stem: string, { solved, answer }: Measured, { question }: MathWork): Results {
  // The grammar cannot read back everything that code writes.
  if (stem === plainStem(solved) || (question?.by === 'built-in' && stem === question.stem))
    return { stem_from_spec: [] };
  const { faults, confirmed } = checkStem(stem, solved, answer);
  const unread = ['Code could not read the whole stem, so it cannot tell whether the key still answers it.'];
  return { stem_states_spec: faults.length > 0 || confirmed ? faults : unread };
}

function keyFaults(item: ItemContent, { solved, answer }: Measured): string[] {
  const { spec } = solved.figure;
  const key = formatAnswer(answer, spec);
  const isRight = (text: string): boolean => text === key || matchesAnswer(text, answer, spec);
  return [
    ...(isRight(keyText(item)) ? [] : [`The key is ${keyText(item)}, but code measured ${key}.`]),
    ...item.options
      .filter(({ id, text }) => id !== item.key && isRight(text))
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

function altFaults({ figure, stem }: ItemContent, { answer }: Measured): string[] {
  const statesKey = (text: string): string | undefined =>
    text.match(/\d+(?:\.\d+)?(?:\/\d+)?/g)?.find((number) => matchesAnswer(number, answer));
  const stated = statesKey(figure?.alt ?? '');
  return stated && !statesKey(stem) ? [`The alt text has ${stated}, which is the key.`] : [];
}

/** `parts` are all that people have written of it. `work` is absent for an imported item. */
export function checkEditedMaths(
  edited: ItemContent,
  before: Checked,
  parts: EditablePart[],
  work?: MathWork,
): Checked {
  const drawn = work && measured(work);
  const figure = drawn ?? measuredFromStem(edited.stem);
  const results: Results = {
    ...(edited.options.length > 0 && { distinct_options: repeatedOptions(edited) }),
    ...(drawn && stemResults(edited.stem, drawn, work)),
  };
  if (figure) {
    const { solved, answer } = figure;
    Object.assign(results, { determined: [], measured_key: keyFaults(edited, figure) });
    if (parts.includes('alt')) results.alt_text = altFaults(edited, figure);
    if (parts.includes('explanation') && edited.explanation)
      results.worked_solution = checkSolution(
        edited.explanation,
        formatAnswer(answer, solved.figure.spec),
        solved,
        answer,
      );
  }
  const found = Object.entries(results).flatMap(([rule, messages]) =>
    messages.map((message): Finding => ({ rule, message })),
  );
  // A picture that code did not audit may say something else than the stem.
  const computed = figure && (drawn || !edited.figure) && !found.some(({ rule }) => OF_THE_KEY.includes(rule));
  const outdated = [
    ...RUN_AGAIN,
    ...(asksTheSame(before.content, edited) ? [] : OF_THE_OLD_QUESTION),
    ...(computed ? ['unverified'] : []),
  ];
  const linted = !work && edited.options.length > 0;
  const warnings = [
    ...found,
    ...(linted ? lintFindings(edited).filter(({ rule }) => rule !== 'distinct_options') : []),
    ...(edited.figure?.alt === '' ? [{ rule: 'no_alt_text', message: 'Its figure has no alt text.' }] : []),
    ...before.content.warnings.filter(({ rule }) => !outdated.includes(rule)),
  ];
  const checks = [
    ...Object.keys(results),
    ...(linted ? RULE_IDS : []),
    ...before.checks.filter((rule) => rule === 'figure_audit'),
  ];
  return {
    content: { ...edited, verification: computed ? 'computed' : 'unverified', warnings },
    checks: [...new Set(checks)],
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
