// ReQUESTA's Evaluator. Unlike the paper's, its model is not told the keys: it answers the questions, and code compares.
import { type Gist, isNearDuplicate } from '../../domain/items/near-duplicate.js';
import { type BlindReview, compareWithReview } from '../../domain/reading/blind-review.js';
import { type Draft, sentBack, type Verdict } from '../../domain/reading/draft.js';
import { draftFrom, KEY_CHECKS, sectionOf, withBlindSolve } from '../../domain/reading/edited.js';
import { questionType } from '../../domain/reading/question-types/index.js';
import { checkDraft, clueFinding, duplicateFault, rulesRun } from '../../domain/reading/rule-checks.js';
import { passageText } from '../../domain/reading/sections.js';
import { judgesSegments } from '../../domain/reading/segments.js';
import type { RunSettings, Slot } from '../../domain/runs/run.js';
import type { Reply } from '../agent.js';
import { checkedVersion } from '../review/edit.js';
import { reviewBlind } from './blind-reviewer.js';
import { CHECKLIST } from './evaluator.prompt.js';
import { draftOf, gistOf } from './section.js';
import { type Batch, noteGivers, type Outcome, type Question, readingAgent } from './together.js';

interface Candidate {
  question: Question;
  slot: Slot;
  draft: Draft;
  verdict: Verdict;
  /** Whether a point of style sends it back. */
  polishing: boolean;
  judged?: boolean;
}

export const evaluator = readingAgent(async (batch) => {
  const [first] = batch.questions;
  if (first?.step.edit) {
    first.result = await solveEdit(batch, first.slot, first.step.edit);
    return;
  }
  const candidates = await checkByRule(batch);
  const clean = candidates.filter(passes);
  const waiting = first?.step.mayWait && clean.length < candidates.length ? clean : [];
  // Drafts that go back anyway are not worth a call of their own.
  if (clean.length > waiting.length)
    await judge(
      batch,
      candidates.filter(({ verdict }) => verdict.faults.length === 0),
    );

  for (const candidate of candidates) {
    const { question, verdict, judged } = candidate;
    const sound = judged === true && verdict.faults.length === 0;
    const detail = [...new Set([...verdict.faults, ...verdict.warnings].map(({ rule }) => rule))].join(', ');
    if (waiting.includes(candidate)) question.result = { verdict: 'waiting' };
    else if (sound && passes(candidate)) {
      question.result = { verdict: 'accepted', detail, sound };
      question.work.verdict = verdict;
    } else {
      question.result = { verdict: question.step.lastRound ? 'rejected' : 'revise', detail, sound };
      Object.assign(question.work, sentBack(verdict));
    }
  }
});

function passes({ verdict, polishing }: Candidate): boolean {
  return verdict.faults.length === 0 && (verdict.warnings.length === 0 || !polishing);
}

async function checkByRule({ store, settings, section, questions }: Batch): Promise<Candidate[]> {
  const passage = await store.files.put(passageText(section.sentences));
  const gists: Gist[] = [];
  const candidates: Candidate[] = [];
  for (const question of questions) {
    const { slot, step, work } = question;
    const draft = draftOf(work);
    const verdict = checkDraft(draft, {
      type: questionType(slot.type),
      sentences: section.sentences,
      optionCount: (work.edited ?? settings).optionCount,
      lengthRank: work.lengthRank,
      language: settings.language ?? section.language,
      sourceLanguage: section.language,
    });
    const gist = gistOf(draft, passage);
    let twin = (await store.items.nearDuplicate(settings.bank, slot, gist)) ?? null;
    // Noted, so that a second attempt asks about the same questions even though the bank has grown meanwhile.
    if (questions.length > 1)
      twin = await store.work.note(slot.id, `twin/${step.to}/${draft.stem.slice(0, 200)}`, twin);
    twin ??= gists.find((other) => isNearDuplicate(gist, other)) ?? null;
    if (twin) verdict.faults.push(duplicateFault(twin));
    if (verdict.faults.length === 0) gists.push(gist);
    // A reviewer asked for one change, and must not get another.
    if (work.clue !== undefined && !work.returnedForClue && !step.lastRound && !work.request && !settings.small) {
      verdict.warnings.push(clueFinding(work.clue));
      work.returnedForClue = true;
    }
    // A small model seldom mends style.
    const polishing = !step.lastRound && !settings.small;
    candidates.push({ question, slot, draft, verdict, polishing });
  }
  return candidates;
}

/** Every idea is judged against the whole section. Only a revision of it may then be judged against a part. */
async function judge(batch: Batch, candidates: Candidate[]): Promise<void> {
  const { settings, section } = batch;
  const revised = candidates.flatMap(({ draft, slot, question: { work } }) =>
    work.read && !work.request && !questionType(slot.type).wholeText ? { draft, read: work.read } : [],
  );
  const sentences =
    revised.length === candidates.length ? judgesSegments(section.sentences, revised) : section.sentences;
  for (const [candidate, review, askedWith] of await reviewBlind(batch, { ...section, sentences }, candidates)) {
    const { question, slot, draft, verdict } = candidate;
    const { faults, warnings, checks = [] } = verdictOn(draft, slot, settings, review);
    verdict.faults.push(...faults);
    verdict.warnings.push(...warnings);
    verdict.checks = [...rulesRun(settings.language ?? section.language), 'duplicate', ...checks];
    candidate.judged = true;
    if (!review.ok) continue;
    question.work.read = review.value.evidence ?? [];
    noteGivers(
      question,
      review.value.givenAwayBy ?? [],
      askedWith.map((other) => other.question),
    );
  }
}

function verdictOn(draft: Draft, slot: Slot, { small }: RunSettings, review: Reply<BlindReview>): Verdict {
  if (!review.ok)
    return {
      faults: [{ rule: 'not_judged', message: `The question could not be checked: ${review.fault}` }],
      warnings: [],
    };
  const checks = [...KEY_CHECKS, ...(small ? [] : ['type', ...Object.keys(CHECKLIST)])];
  return { ...compareWithReview(draft, questionType(slot.type), review.value), checks };
}

async function solveEdit(batch: Batch, slot: Slot, decisionId: string): Promise<Outcome> {
  const { store, settings } = batch;
  const decision = await store.decisions.find(decisionId);
  if (decision?.result !== 'checking') return { verdict: 'checked', sound: false };
  let solved = await checkedVersion(store, { id: decision.item_id, version: decision.new_version ?? 0 });
  const section = sectionOf(solved.content);
  for (const [{ draft }, review] of await reviewBlind(batch, section, [
    { draft: draftFrom(solved.content, section) },
  ])) {
    const judged = verdictOn(draft, slot, settings, review);
    solved = withBlindSolve(solved, judged, judged.checks ?? []);
    const { content } = solved;
    // The edited question may need other sentences in its excerpt.
    if (review.ok && content.excerptBasis) {
      const read = section.sentences.filter(({ number }) => review.value.evidence?.includes(number));
      content.excerptBasis = { ...content.excerptBasis, quotes: read.map(({ text }) => text) };
    }
  }
  // A small model's agreement shows little.
  if (settings.small) solved.content.verification = 'unverified';
  await store.decisions.finishEdit(decision, solved);
  const detail = [...new Set(solved.content.warnings.map(({ rule }) => rule))].join(', ');
  return { verdict: 'checked', detail, sound: solved.content.verification !== 'unverified' };
}
