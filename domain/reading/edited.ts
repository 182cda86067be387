// The checks on a reading item that a person has edited. They report, and never change a word.
import { lintItem, RULE_IDS } from '../checks/index.js';
import type { Checked } from '../items/checks.js';
import { asksTheSame, changedParts } from '../items/edit.js';
import type { Finding, ItemContent } from '../items/item.js';
import type { Draft, Verdict } from './draft.js';
import { optionTexts } from './draft.js';
import { sentencesOf } from './evidence-edit.js';
import { wordingFaults } from './rule-checks.js';
import type { Section } from './sections.js';

/** What a blind solve can find. A small model's reaches only the first two. */
export const KEY_CHECKS = ['key', 'single_best_answer'];
const RUN_AGAIN = [...RULE_IDS, 'explanation', 'sentence_numbers', 'duplicate', 'language'];

/** The passage as the item holds it now, which after a nightly run may differ from the one it was written from. */
export function sectionOf({ passage }: ItemContent): Section {
  return { sentences: sentencesOf(passage) };
}

export function draftFrom({ stem, options, key, evidence }: ItemContent, { sentences }: Section): Draft {
  const drafted = (wanted: boolean): Draft['distractors'] =>
    options.filter(({ id }) => (id === key) === wanted).map(({ text, feedback }) => ({ text, why: feedback }));
  const cited = sentences.filter(({ text }) =>
    evidence.some(({ quote }) => quote.includes(text) || text.includes(quote)),
  );
  return {
    stem,
    key: drafted(true)[0] ?? { text: '', why: '' },
    distractors: drafted(false),
    evidence: cited.map(({ number }) => number),
  };
}

export function lintFindings({ stem, options, key, passage }: ItemContent): Finding[] {
  if (options.length === 0) return [];
  const choice = {
    question: stem,
    options: options.map(({ text }) => text),
    key: options.findIndex(({ id }) => id === key),
  };
  return lintItem({ ...choice, passage }).map(({ rule, message }) => ({ rule, message }));
}

/** Whether a blind solve has judged the key, for or against. */
export function wasSolved({ content, checks }: Checked): boolean {
  return content.verification === 'solver-agreed' || checks.includes('key');
}

/** A blind solve still counts when the edit left alone all that the solver saw, such as one of feedback only. */
export function checkEditedReading(
  edited: ItemContent,
  before: Checked,
  twinStem: string | undefined,
  imported: boolean,
): Checked {
  const solved = wasSolved(before) && asksTheSame(before.content, edited);
  const outdated = [...RUN_AGAIN, ...(changedParts(before.content, edited).includes('evidence') ? ['evidence'] : [])];
  const carried = (rule: string): boolean => rule === 'not_imported' || (solved && !outdated.includes(rule));
  const draft = draftFrom(edited, { sentences: [] });
  const hasOptions = optionTexts(draft).length > 1;
  const warnings = [
    ...before.content.warnings.filter(({ rule }) => carried(rule)),
    ...(imported ? [] : wordingFaults(draft)),
    ...lintFindings(edited),
    ...(twinStem === undefined ? [] : [{ rule: 'duplicate', message: `It repeats another question: "${twinStem}"` }]),
    ...(edited.figure?.alt === '' ? [{ rule: 'no_alt_text', message: 'Its figure has no alt text.' }] : []),
  ];
  const checks = [
    ...before.checks.filter(carried),
    ...(imported ? [] : ['explanation', 'sentence_numbers']),
    ...(hasOptions ? RULE_IDS : []),
    'duplicate',
  ];
  const verification = solved ? before.content.verification : 'unverified';
  return { content: { ...edited, verification, warnings, guessed: solved ? edited.guessed : undefined }, checks };
}

/** Evidence that points elsewhere is worth a warning, but the key stands. Two options that are the same leave none. */
export function withBlindSolve({ content, checks }: Checked, verdict: Verdict, ran: string[]): Checked {
  const warnings = [...verdict.faults, ...verdict.warnings, ...content.warnings];
  const doubted = warnings.some(({ rule }) => [...KEY_CHECKS, 'not_judged', 'distinct_options'].includes(rule));
  return {
    content: { ...content, verification: doubted ? 'unverified' : 'solver-agreed', warnings },
    checks: [...checks, ...ran],
  };
}
