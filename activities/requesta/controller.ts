// ReQUESTA's Controller: gives each question its idea and its generator. It also deals the key's position and its
// rank by length, which the paper leaves to chance, so that neither can be guessed.
import { deal } from '../../domain/items/options.js';
import type { ReadingWork, Written } from '../../domain/reading/draft.js';
import type { Plan } from '../../domain/reading/plan.js';
import { questionType } from '../../domain/reading/question-types/index.js';
import type { QuestionType } from '../../domain/reading/question-types/question-type.js';
import type { Result, World } from '../agent.js';
import { loadSection, planName, type SectionInput, sectionName } from './section.js';
import { readingAgent } from './together.js';

interface Assignment {
  slotId: string;
  generator: QuestionType['agent'];
  written?: Written;
}

/**
 * With `unwritten`, it deals to the section's workflow the questions that have no sound draft yet. Otherwise it deals
 * each to its own workflow, which takes it up where the section's left it.
 */
export async function controller(
  { store }: World,
  input: SectionInput & { unwritten?: boolean },
): Promise<Result & { assignments: Assignment[] }> {
  const { runId } = input;
  const { optionCount, seed } = (await store.runs.get(runId)).settings;
  const section = sectionName(input);
  const { slots } = await loadSection(store, runId, section);
  const plan = await store.work.noted<Plan>(runId, planName(section));
  // One deck serves the whole run. Its first document varies it, or every short run would deal the same hand.
  const deck = (await store.runs.slots(runId, 0))[0]?.sourceFile ?? '';
  const ended = (await store.runs.slots(runId, input.source)).filter(({ itemId, failure }) => itemId || failure);
  const assignments: Assignment[] = [];
  for (const slot of slots) {
    const idea = plan.ideas[slot.type]?.[slots.filter(({ type }) => type === slot.type).indexOf(slot)];
    if (!idea) {
      await store.runs.fail([slot.id], {
        kind: 'rejected',
        reason: `the text has too few ideas for another ${slot.type} question`,
      });
      continue;
    }
    const isDealt = (await store.work.position(slot.id)).last > 0;
    const written = isDealt ? (await store.work.step<ReadingWork>(slot.id, 0)).written : undefined;
    if (input.unwritten && (written?.sound || ended.some(({ id }) => id === slot.id))) continue;
    const kept = input.unwritten ? undefined : written;
    const work: ReadingWork = {
      section,
      idea,
      keyPosition: deal(slot.position, optionCount, seed, deck, 'position'),
      lengthRank: deal(slot.position, optionCount, seed, deck, 'length'),
    };
    if (!kept) await store.work.putStep(slot.id, 0, work);
    assignments.push({ slotId: slot.id, generator: questionType(slot.type).agent, written: kept });
  }
  return { verdict: 'assigned', detail: `${assignments.length} of ${slots.length} questions`, assignments };
}

/** Claims for each question the first spare idea that no other has taken. */
export const spareIdea = readingAgent(async ({ store, section, questions }) => {
  for (const question of questions) {
    const { slot, step, work } = question;
    const plan = await store.work.noted<Plan>(slot.runId, planName(work.section));
    const spares = plan.ideas[slot.type]?.slice(section.slots.filter(({ type }) => type === slot.type).length) ?? [];
    const claim = `${slot.id}#${step.to}`;
    question.result = { verdict: 'none left' };
    for (const [index, idea] of spares.entries()) {
      if ((await store.work.note(slot.runId, `${work.section}/spare/${slot.type}/${index}`, claim)) !== claim) continue;
      const { keyPosition, lengthRank, setback } = work;
      question.work = { section: work.section, idea, keyPosition, lengthRank, setback };
      question.result = { verdict: 'replaced' };
      break;
    }
  }
});
