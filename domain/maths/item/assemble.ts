import type { Finding, ItemContent } from '../../items/item.js';
import { parseAnswer } from '../answers/parse.js';
import { compareAnswers } from './unverified.js';
import { type MathWork, workedOf } from './work.js';

function typedKey(work: MathWork): Exclude<ItemContent['key'], string> {
  const worked = workedOf(work);
  if (worked) return { ...worked.answer, text: worked.text };
  const text = work.modelOnly?.answer ?? '';
  return { ...(parseAnswer(text) ?? { type: 'text', value: text }), text };
}

function keyWarnings(work: MathWork, wantsFigure: boolean): Finding[] {
  const { modelOnly, problem } = work;
  const warnings: Finding[] = [];
  if (modelOnly) {
    warnings.push({
      rule: 'unverified',
      message: `Code has checked neither the key nor the figure. ${modelOnly.reason}`.trim(),
    });
    if (wantsFigure && !work.drawing) warnings.push({ rule: 'no_figure', message: 'No figure could be drawn.' });
  }
  const { givenAnswer } = problem;
  const worked = workedOf(work);
  const comparison =
    givenAnswer &&
    (worked?.isKey(givenAnswer) ? 'same' : compareAnswers(givenAnswer, worked?.answer ?? modelOnly?.answer ?? ''));
  const given = `The input gives the answer as "${givenAnswer}"`;
  if (comparison === 'different')
    warnings.push({ rule: 'answer_differs', message: `${given}, but ours is ${typedKey(work).text}.` });
  if (comparison === 'unknown')
    warnings.push({ rule: 'answer_not_compared', message: `${given}, which code cannot compare with ours.` });
  return warnings;
}

const isCrossChecked = ({ question }: MathWork): boolean => question?.crossChecked === true;

export function assembleItem(work: MathWork, wantsFigure: boolean): ItemContent {
  const { statement, drawing, question, solution } = work;
  const worked = workedOf(work);
  // A model's description of its figure may hold the answer, so it is never the alt text.
  const alt = drawing?.alt ?? worked?.picture()?.alt ?? 'A figure that illustrates the question.';
  return {
    kind: 'math',
    type: worked?.type ?? work.modelOnly?.type ?? '',
    stem: question?.stem ?? '',
    options: question?.options ?? [],
    key: question?.keyId ?? typedKey(work),
    explanation: solution?.text ?? '',
    evidence: [],
    figure: drawing?.file ? { file: drawing.file, svg: drawing.svg, alt } : undefined,
    spec: statement?.spec,
    verification: worked && !question?.isUnread ? (isCrossChecked(work) ? 'cross-checked' : 'computed') : 'unverified',
    warnings: [
      ...keyWarnings(work, wantsFigure),
      ...[statement, drawing, question, solution].flatMap((part) => part?.warnings ?? []),
    ],
  };
}

function stemCheck(work: MathWork): string {
  if (isCrossChecked(work)) return 'stated_twice';
  if (work.question?.by === 'built-in') return work.itemModel ? 'stem_from_model' : 'stem_from_spec';
  return 'stem_states_spec';
}

/** The ids of the checks that the agents ran on what `assembleItem` gives. */
export function checksRun(work: MathWork): string[] {
  const { drawing, question, solution } = work;
  const distinct = question?.options.length ? ['distinct_options'] : [];
  if (!workedOf(work)) return distinct;
  return [
    'determined',
    ...(question?.isUnread ? [] : [stemCheck(work)]),
    'measured_key',
    // The audit's findings have rules of their own, so it is listed only when it had none.
    ...(drawing?.file && drawing.warnings.length === 0 ? ['figure_audit'] : []),
    ...(solution?.by === 'model' ? ['worked_solution'] : []),
    ...distinct,
  ];
}

export function madeBy({ statement, drawing, question, solution }: MathWork): Record<string, string> {
  return {
    spec: statement?.by ?? 'none',
    drawing: drawing?.fellBack ? 'built-in (fallback)' : (drawing?.by ?? 'none'),
    stem: question?.by ?? 'none',
    solution: solution?.by ?? 'none',
  };
}
