// ReQUESTA's Formatter: orders the options, attaches the evidence as the source has it, and stores the item.
import type { ItemContent } from '../../domain/items/item.js';
import { arrangeOptions } from '../../domain/reading/arrange.js';
import { type ReadingWork, sentBack } from '../../domain/reading/draft.js';
import { clueFinding, duplicateFault } from '../../domain/reading/rule-checks.js';
import { passageText } from '../../domain/reading/sections.js';
import { itemAgent } from '../agent.js';
import { provenanceOf } from '../provenance.js';
import { draftOf, gistOf, loadSection } from './section.js';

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
