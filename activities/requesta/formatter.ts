// ReQUESTA's Formatter: orders the options, attaches the evidence as the source has it, and stores the item.
import type { ItemContent, Tags } from '../../domain/items/item.js';
import { tagsFrom } from '../../domain/items/tags.js';
import { arrangeOptions } from '../../domain/reading/arrange.js';
import { type Draft, type ReadingWork, sentBack } from '../../domain/reading/draft.js';
import { questionType } from '../../domain/reading/question-types/index.js';
import { clueFinding, duplicateFault } from '../../domain/reading/rule-checks.js';
import { passageText } from '../../domain/reading/sections.js';
import type { RunSettings } from '../../domain/runs/run.js';
import type { Sentence } from '../../domain/text/document.js';
import { itemAgent } from '../agent.js';
import { provenanceOf } from '../provenance.js';
import { draftOf, gistOf, loadSection } from './section.js';

/** A question on the text as a whole needs all of it, and so may one whose blind reader cited nothing. */
function excerptBasis(
  sentences: Sentence[],
  type: string,
  { evidence }: Draft,
  { read = [] }: ReadingWork,
): ItemContent['excerptBasis'] {
  if (questionType(type).wholeText || read.length === 0) return undefined;
  return {
    headings: [...new Set(sentences.flatMap(({ heading }) => heading ?? []))],
    quotes: sentences
      .filter(({ number }) => read.includes(number) && !evidence.includes(number))
      .map(({ text }) => text),
  };
}

/** A longer value could not be asked for. */
const LONGEST_TAG = 200;

function courseTags({ objectives = [], audience = '' }: RunSettings): Tags {
  const pairs = [...objectives.map((text) => ['objective', text] as const), ['audience', audience] as const];
  return tagsFrom(
    pairs
      .filter(([, text]) => text.trim())
      .map(([key, text]) => [key, text.replace(/\s+/g, ' ').slice(0, LONGEST_TAG).trim()]),
  );
}

export const formatter = itemAgent<ReadingWork>()(async (task) => {
  const { store, slot, settings, step, work } = task;
  const draft = draftOf(work);
  const { sentences } = await loadSection(store, slot.runId, work.section);
  const passage = passageText(sentences);
  const content: ItemContent = {
    kind: 'reading',
    type: slot.type,
    stem: draft.stem,
    ...arrangeOptions(draft, work.keyPosition, settings.seed),
    explanation: draft.key.why,
    passage,
    excerptBasis: excerptBasis(sentences, slot.type, draft, work),
    evidence: sentences
      .filter(({ number }) => draft.evidence.includes(number))
      .map(({ text, number, page, heading }) => ({ quote: text, sentence: number, page, heading })),
    // A small model's agreement with itself shows little.
    verification: settings.small ? 'unverified' : 'solver-agreed',
    warnings: [
      ...(work.verdict?.warnings.filter(({ rule }) => rule !== 'closed_book') ?? []),
      ...(work.clue === undefined ? [] : [clueFinding(work.clue)]),
    ],
    guessed: work.guessed,
    givesAway: work.givesAway,
    tags: courseTags(settings),
  };
  const gist = gistOf(draft, await store.files.put(passage));
  const stored = await store.items.deliver({
    slot,
    step: step.from,
    bank: settings.bank,
    identity: JSON.stringify(gist),
    content,
    checks: work.verdict?.checks?.concat(work.guessed === undefined ? [] : 'closed_book'),
    provenance: await provenanceOf(task),
    // The Evaluator looked too, but a sibling may have been stored since.
    unlike: gist,
  });
  if ('id' in stored) return [{ verdict: 'delivered', detail: stored.id }];
  return [
    { verdict: 'rejected', detail: 'duplicate' },
    sentBack({ faults: [duplicateFault(stored.duplicateOf)], warnings: [] }),
  ];
});
