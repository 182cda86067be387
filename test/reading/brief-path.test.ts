import { describe, expect, it } from 'vitest';
import type { World } from '../../activities/agent.js';
import type { Prompt } from '../../activities/prompt.js';
import { writeBriefly } from '../../activities/requesta/brief-question.js';
import { reviewBriefly } from '../../activities/requesta/brief-review.js';
import { compareWithReview } from '../../domain/reading/blind-review.js';
import { questionFault } from '../../domain/reading/brief-checks.js';
import { briefIdeas } from '../../domain/reading/brief-plan.js';
import { optionTexts } from '../../domain/reading/draft.js';
import { questionType } from '../../domain/reading/question-types/index.js';
import type { RunSettings } from '../../domain/runs/run.js';
import type { Sentence } from '../../domain/text/document.js';

const sentences = [
  'Have you ever wondered how bees keep their nest cool in summer?',
  'Bees that guard the door of the nest are known as sentries.',
  'Wax combs soften when the nest grows hot in summer.',
  'The bees therefore fan the combs with their wings.',
  'This can go on for many hours on end.',
].map((text, index) => ({ number: index + 1, paragraph: 1, text })) as Sentence[];
const section = { sentences, language: 'English' };
const settings = { optionCount: 4, seed: 0 } as RunSettings;
const [textBased, inferential] = [questionType('text-based'), questionType('inferential')];

function model(...replies: object[]): World['ask'] & { prompts: Prompt<unknown>[] } {
  const prompts: Prompt<unknown>[] = [];
  const ask: World['ask'] = async (prompt) => ({
    ok: true,
    value: prompt.schema.parse(replies[prompts.push(prompt) - 1]),
  });
  return Object.assign(ask, { prompts });
}

it('chooses a sentence that stands alone, and a pair whose second follows from its first', () => {
  const singles = briefIdeas(textBased, sentences).map((idea) => idea.sentences[0]);
  expect([singles[0], ...singles.slice(-2)]).toEqual([2, 5, 1]);
  expect(briefIdeas(inferential, sentences)[0]!.sentences).toEqual([3, 4]);
});

it.each([
  ['Why do the bees fan the combs?', 'The wax softens', undefined],
  ['Why do the bees fan the combs?', 'When the nest grows hot', 'not of the kind'],
  ['How many bees fan the combs?', 'With their wings', 'not of the kind'],
  ['Why do the bees fan the combs?', 'To dry the nectar', 'does not state'],
  ['What do the bees fan with their wings?', 'They fan with wings', 'its own answer'],
  ['Do wax combs soften?', 'In summer', 'not an open question'],
  ['When do these soften?', 'In summer', 'name its subject'],
])('judges "%s" answered "%s"', (question, answer, fault) => {
  expect(questionFault({ question, answer }, sentences.slice(2, 4))).toEqual(fault && expect.stringContaining(fault));
});

describe('a question by a small model', () => {
  const work = { idea: { statement: '', sentences: [2] }, lengthRank: 1 };
  const assignment = { type: textBased, section, settings, work };
  const asked = { question: 'What are the bees that guard the nest called?', answer: 'sentries' };

  it('is given up when the model finds too few wrong answers', async () => {
    const wrong = { wrong: ['Drones', 'drones', 'Not sentries', 'Sentries'] };
    expect(await writeBriefly(model(asked, wrong, wrong), assignment)).toMatchObject({ ok: false });
  });

  it('loses only the distractor that its blind review finds right too', async () => {
    const writer = model(asked, { wrong: ['Watchers', 'Foragers', 'Builders', 'Sentries'] });
    const first = await writeBriefly(writer, assignment);
    if (!first.ok) throw new Error(first.fault);
    expect(first.value.stem).toBe('According to the passage, what are the bees that guard the nest called?');
    expect(writer.prompts[1]!.text).not.toContain('door');
    const review = await reviewBriefly(
      model({ right: ['Watchers', 'Sentries'] }),
      first.value,
      section,
      settings,
      textBased,
    );
    if (!review.ok) throw new Error(review.fault);
    const verdict = compareWithReview(first.value, textBased, review.value);

    const again = { ...assignment, work: { ...work, draft: first.value, verdict } };
    const second = await writeBriefly(model({ wrong: ['Watchers', 'Cleaners', 'Foragers', 'Builders'] }), again);
    expect(second.ok && optionTexts(second.value)).toEqual(['Sentries', 'Foragers', 'Builders', 'Cleaners']);
  });
});
