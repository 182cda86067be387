// Has drafts answered by a model that is not told their keys.
import { seededRandom, shuffled } from '../../domain/random.js';
import { type BlindReview, labelledOption } from '../../domain/reading/blind-review.js';
import { type Draft, optionTexts } from '../../domain/reading/draft.js';
import { questionType } from '../../domain/reading/question-types/index.js';
import type { Section } from '../../domain/reading/sections.js';
import type { RunSettings, Slot } from '../../domain/runs/run.js';
import type { World } from '../agent.js';
import { reviewBriefly } from './brief-review.js';
import { reviewPrompt } from './evaluator.prompt.js';
import type { Shown } from './question.prompt.js';
import { type Answered, askEach } from './together.js';

interface Drafted {
  slot?: Slot;
  draft: Draft;
}

type Reviewed<T> = Answered<T, BlindReview & { givenAwayBy?: number[] }>;

export async function reviewBlind<T extends Drafted>(
  { ask, settings }: Pick<World, 'ask'> & { settings: RunSettings },
  section: Section,
  tasks: T[],
): Promise<Reviewed<T>[]> {
  if (settings.small)
    return Promise.all(
      tasks.map(
        async (task): Promise<Reviewed<T>> => [
          task,
          await reviewBriefly(ask, task.draft, section, settings, task.slot && questionType(task.slot.type)),
          [],
        ],
      ),
    );
  const shown = ({ draft }: Drafted): Shown => ({
    stem: draft.stem,
    options: shuffled(optionTexts(draft).sort(), seededRandom(settings.seed, draft.stem)),
  });
  // A provider caches the passage only once a call on it has been answered.
  const replies = await askEach(ask, tasks, (asked) => reviewPrompt(section.sentences, asked.map(shown)), {
    firstAlone: !settings.vendorBatch,
  });
  return replies.map(([task, reply, askedWith]) => {
    if (!reply.ok) return [task, reply, askedWith];
    const { options } = shown(task);
    const value = {
      ...reply.value,
      answer: labelledOption(reply.value.answer, options),
      options: reply.value.options.map(({ label, ...judged }) => ({
        text: labelledOption(label, options) ?? '',
        ...judged,
      })),
      flaws: reply.value.flaws.map(({ rule, fix }) => ({ rule, message: fix })),
    };
    return [task, { ok: true, value }, askedWith];
  });
}
