// The Evaluator's way with a small model. Its reasons are noise, so it only names the right options, blind.
import { seededRandom, shuffled } from '../../domain/random.js';
import type { BlindReview } from '../../domain/reading/blind-review.js';
import { bearingOn, restsOnOneSentence } from '../../domain/reading/brief-checks.js';
import { type Draft, optionTexts } from '../../domain/reading/draft.js';
import type { QuestionType } from '../../domain/reading/question-types/question-type.js';
import { found } from '../../domain/reading/rule-checks.js';
import { passageText, type Section } from '../../domain/reading/sections.js';
import type { RunSettings } from '../../domain/runs/run.js';
import type { Reply, World } from '../agent.js';
import { briefReviewPrompt } from './brief-steps.prompt.js';

/** With the question's `type`, it also says if the question is plainer than that. */
export async function reviewBriefly(
  ask: World['ask'],
  draft: Draft,
  { sentences }: Section,
  { seed }: RunSettings,
  type?: QuestionType,
): Promise<Reply<BlindReview>> {
  const shown = shuffled(optionTexts(draft).sort(), seededRandom(seed, draft.stem));
  // It reads a few sentences better than a page. An edited question may rest on any of them.
  const narrowed = type && !type.wholeText && draft.evidence.length > 0;
  const text = passageText(narrowed ? bearingOn(draft.stem, draft.evidence, sentences) : sentences);
  const reply = await ask(briefReviewPrompt(text, draft.stem, shown));
  if (!reply.ok) return reply;
  const { right } = reply.value;
  const answer = right.includes(draft.key.text) ? draft.key.text : right[0];
  const options = shown.map((option): BlindReview['options'][number] => ({
    text: option,
    verdict: right.includes(option) ? 'correct' : 'wrong',
    reason: '',
  }));
  const cited = sentences.filter(({ number }) => draft.evidence.includes(number));
  const plain = restsOnOneSentence({ question: draft.stem, answer: draft.key.text }, cited);
  const mistyped = plain && type !== undefined && type.id !== 'text-based' && !type.wholeText;
  const flaws = found([[mistyped, 'type', 'One sentence states the answer, so this is a text-based question.']]);
  return { ok: true, value: { answer, options, evidence: undefined, type: undefined, flaws } };
}
