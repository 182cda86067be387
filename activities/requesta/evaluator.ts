// ReQUESTA's Evaluator. Unlike the paper's, its model is not told the key: it answers the question, and code compares.
import { seededRandom, shuffled } from '../../domain/random.js';
import { type BlindReview, compareWithReview, labelledOption } from '../../domain/reading/blind-review.js';
import { type Draft, optionTexts, type ReadingWork, sentBack, type Verdict } from '../../domain/reading/draft.js';
import { draftFrom, KEY_CHECKS, sectionOf, withBlindSolve } from '../../domain/reading/edited.js';
import { questionType } from '../../domain/reading/question-types/index.js';
import { checkDraft, duplicateFault, rulesRun } from '../../domain/reading/rule-checks.js';
import { passageText, type Section } from '../../domain/reading/sections.js';
import { reviewByWords } from '../../domain/reading/word-overlap.js';
import type { Reply, Result, Task } from '../agent.js';
import { checkedVersion } from '../review/edit.js';
import { briefReviewPrompt, CHECKLIST, reviewPrompt } from './evaluator.prompt.js';
import { draftOf, loadSection, readingAgent } from './section.js';

/** With `edit`, it solves the version that this decision made, and reports on it rather than sending it back. */
export const evaluator = readingAgent(async (task, { lastRound, edit }: { lastRound: boolean; edit?: string }) => {
  if (edit) return [await solveEdit(task, edit)];
  const { store, slot, settings, work } = task;
  const draft = draftOf(work);
  const section = await loadSection(store, slot.runId, work.section);
  const verdict = await checkByRule(task, draft, section);
  // A small model seldom mends style. But a key much longer than the rest is a copied sentence, and worth another try.
  const polishing =
    !lastRound && (!settings.small || verdict.warnings.some(({ rule }) => rule === 'equal_length_options'));
  // A draft that goes back anyway is not worth a paid call. A small model's is, as its next may well be worse.
  const worthAsking = verdict.faults.length === 0 && (verdict.warnings.length === 0 || !polishing || settings.small);
  if (worthAsking) {
    const judged = await solveBlind(task, draft, section);
    verdict.faults.push(...judged.faults);
    verdict.warnings.push(...judged.warnings);
    verdict.checks = [...rulesRun(settings.language ?? section.language), 'duplicate', ...(judged.checks ?? [])];
  }

  const sound = worthAsking && verdict.faults.length === 0;
  const detail = [...new Set([...verdict.faults, ...verdict.warnings].map(({ rule }) => rule))].join(', ');
  if (sound && (verdict.warnings.length === 0 || !polishing))
    return [{ verdict: 'accepted', detail, sound }, { verdict }];
  return [{ verdict: lastRound ? 'rejected' : 'revise', detail, sound }, sentBack(verdict)];
});

async function solveEdit(task: Task<ReadingWork>, decisionId: string): Promise<Result & { sound: boolean }> {
  const { store } = task;
  const decision = await store.decisions.find(decisionId);
  if (decision?.result !== 'checking') return { verdict: 'checked', sound: false };
  const edited = await checkedVersion(store, { id: decision.item_id, version: decision.new_version ?? 0 });
  const section = sectionOf(edited.content);
  const judged = await solveBlind(task, draftFrom(edited.content, section), section);
  const solved = withBlindSolve(edited, judged, judged.checks ?? []);
  await store.decisions.finishEdit(decision, solved);
  const detail = [...new Set(solved.content.warnings.map(({ rule }) => rule))].join(', ');
  return { verdict: 'checked', detail, sound: solved.content.verification !== 'unverified' };
}

async function solveBlind(task: Task<ReadingWork>, draft: Draft, section: Section): Promise<Verdict> {
  const review = await reviewBlind(task, draft, section);
  if (!review.ok)
    return {
      faults: [{ rule: 'not_judged', message: `The question could not be checked: ${review.fault}` }],
      warnings: [],
    };
  const checks = [...KEY_CHECKS, ...(task.settings.small ? [] : ['type', ...Object.keys(CHECKLIST)])];
  return { ...compareWithReview(draft, questionType(task.slot.type), review.value), checks };
}

async function checkByRule(
  { store, slot, settings, work }: Task<ReadingWork>,
  draft: Draft,
  section: Section,
): Promise<Verdict> {
  const verdict = checkDraft(draft, {
    type: questionType(slot.type),
    sentences: section.sentences,
    optionCount: (work.edited ?? settings).optionCount,
    lengthRank: work.lengthRank,
    language: settings.language ?? section.language,
    sourceLanguage: section.language,
  });
  const gist = {
    stem: draft.stem,
    key: draft.key.text,
    passage: await store.files.put(passageText(section.sentences)),
  };
  const twin = await store.items.nearDuplicate(settings.bank, slot, gist);
  if (twin) verdict.faults.push(duplicateFault(twin));
  return verdict;
}

async function reviewBlind(
  { ask, settings }: Task<ReadingWork>,
  draft: Draft,
  section: Section,
): Promise<Reply<BlindReview>> {
  const options = shuffled(optionTexts(draft).sort(), seededRandom(settings.seed, draft.stem));
  if (settings.small) {
    const reply = await ask(briefReviewPrompt(section, settings, draft.stem, options));
    return reply.ok ? { ok: true, value: reviewByWords(draft, section.sentences, reply.value.answer) } : reply;
  }
  const reply = await ask(reviewPrompt(section, settings, draft.stem, options));
  if (!reply.ok) return reply;
  const { answer, evidence, type, flaws } = reply.value;
  const value = {
    answer: labelledOption(answer, options),
    options: reply.value.options.map(({ label, ...judged }) => ({
      text: labelledOption(label, options) ?? '',
      ...judged,
    })),
    evidence,
    type,
    flaws: flaws.map(({ rule, fix }) => ({ rule, message: fix })),
  };
  return { ok: true, value };
}
