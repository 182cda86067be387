import type { Cursor, ItemAgents } from './agents.js';
import type { ItemInput } from './inputs.js';
import { itemLife } from './item.js';

/** Spare ideas that one question may use up. */
const REPLACEMENTS = 2;

/** ReQUESTA, one question: Question Generator → option shortening → Evaluator → back, or on to the Formatter. */
export async function readingItem(item: ItemInput): Promise<void> {
  await itemLife(item, async (agents, cursor, sentBackTo) => {
    for (let replacement = 0; ; replacement++) {
      if (await writeQuestion(item, agents, cursor)) return true;
      // A reviewer asked for this question to be changed, not for another one.
      if (sentBackTo || replacement === REPLACEMENTS) return false;
      if ((await agents.spareIdea()).verdict === 'none left') return false;
    }
  });
}

async function writeQuestion(item: ItemInput, agents: ItemAgents, cursor: Cursor): Promise<boolean> {
  let soundDraft: number | undefined;
  for (let revision = 0; revision <= item.revisions; revision++) {
    const written = await agents[item.generator ?? 'textBasedQuestionGenerator']?.();
    if (written?.verdict !== 'written') continue;
    await shortenOptions(agents);
    const { verdict, sound } = await agents.evaluator({ lastRound: revision === item.revisions });
    if (sound) soundDraft = cursor.step;
    if (verdict === 'accepted') break;
  }
  if (soundDraft === undefined) return false;
  // A revision for style may have broken the key; the last sound draft then goes on, with its warnings.
  cursor.step = soundDraft;
  if (item.closedBook) await agents.closedBookSolver();
  return (await agents.formatter()).verdict === 'delivered';
}

async function shortenOptions(agents: ItemAgents): Promise<void> {
  if ((await agents.lengthDeterminer()).verdict === 'even') return;
  await agents.syntaxAnalyzer();
  await agents.candidateGenerator();
  await agents.candidateSelector();
}
