// Not in the paper: hands a section's questions to their own workflows, and pairs those that give one another away.
import type { ReadingWork, Written } from '../../domain/reading/draft.js';
import { givesAway } from '../../domain/reading/give-away.js';
import { passageText } from '../../domain/reading/sections.js';
import type { Result, World } from '../agent.js';
import { draftOf, gistOf, loadSection, type SectionInput, sectionName } from './section.js';

interface Sound {
  slotId: string;
  step: number;
  work: ReadingWork;
}

function tells(teller: Sound, { work }: Sound): boolean {
  const named = work.givenAwayBy?.some(
    ({ slotId, idea }) => slotId === teller.slotId && idea === teller.work.idea.statement,
  );
  return named || givesAway(draftOf(teller.work), draftOf(work));
}

export async function sectionCloser(
  { store }: World,
  { questions, ...input }: SectionInput & { questions: (Written & { slotId: string })[] },
): Promise<Result> {
  const { bank } = (await store.runs.get(input.runId)).settings;
  const { sentences } = await loadSection(store, input.runId, sectionName(input));
  const passage = await store.files.put(passageText(sentences));
  const sound: Sound[] = [];
  for (const { slotId, step } of questions.filter((question) => question.sound))
    sound.push({ slotId, step, work: await store.work.step(slotId, step) });

  let paired = 0;
  for (const one of sound) {
    const others = sound.filter((other) => other !== one && (tells(one, other) || tells(other, one)));
    if (others.length === 0) continue;
    const ids = others.map(({ work }) =>
      store.items.idOf('reading', bank, JSON.stringify(gistOf(draftOf(work), passage))),
    );
    await store.work.putStep(one.slotId, one.step, { ...one.work, givesAway: ids });
    paired += others.length;
  }
  for (const { slotId, ...written } of questions)
    await store.work.putStep(slotId, 0, { ...(await store.work.step<ReadingWork>(slotId, 0)), written });
  return { verdict: 'closed', detail: `${sound.length} of ${questions.length} sound, ${paired / 2} pair(s)` };
}
