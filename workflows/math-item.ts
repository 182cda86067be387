import type { ItemAgents } from './agents.js';
import type { ItemInput } from './inputs.js';
import { itemLife } from './item.js';

/** Times that the Math Summarizer may send work back. */
const SEND_BACKS = 1;

/** VISTA, one item: Numeric Calculator → Validator → Visualizer ⇄ Code Executor → Question Generator → Summarizer. */
export async function mathItem(item: ItemInput): Promise<void> {
  await itemLife(item, async (agents, _cursor, sentBackTo = 'calculator') => {
    let from = sentBackTo;
    for (let sendBacks = 0; from !== 'formatter'; ) {
      const runs = (agent: string): boolean => from === agent || from === 'calculator';
      if (runs('calculator') && !(await stateProblem(agents, item.revisions))) return false;
      if (runs('visualizer') && !(await draw(agents, item.revisions))) return false;
      const asked = runs('question') ? await askQuestion(agents, item.revisions) : 'written';
      if (asked === 'failed') return false;
      // A reviewer's request has made it another problem, which happens once at most.
      if (asked === 'restated') from = 'calculator';
      else from = (await agents.mathSummarizer({ maySendBack: sendBacks++ < SEND_BACKS })).sendBackTo ?? 'formatter';
    }
    return (await agents.mathFormatter()).verdict === 'delivered';
  });
}

async function stateProblem(agents: ItemAgents, revisions: number): Promise<boolean> {
  for (let revision = 0; revision <= revisions; revision++) {
    const stated = await agents.numericCalculator();
    if (stated.verdict === 'declined') return false;
    if (stated.verdict === 'revise') continue;
    const { verdict } = await (stated.verdict === 'function' ? agents.functionValidator() : agents.geometryValidator());
    if (verdict !== 'revise') return verdict === 'valid';
  }
  return false;
}

/** The round after the last revision uses the built-in drawing. */
async function draw(agents: ItemAgents, revisions: number): Promise<boolean> {
  for (let revision = 0; revision <= revisions + 1; revision++) {
    const written = await agents.visualizer({ fallBack: revision > revisions });
    if (written.verdict === 'failed') return false;
    if (written.verdict === 'revise') continue;
    const { verdict } = await agents.codeExecutor();
    if (verdict !== 'revise') return verdict === 'drawn';
  }
  return false;
}

/** The round after the last revision uses the problem's own words, or the plain stem. */
async function askQuestion(agents: ItemAgents, revisions: number): Promise<'written' | 'restated' | 'failed'> {
  for (let revision = 0; revision <= revisions + 1; revision++) {
    const { verdict } = await agents.mathQuestionGenerator({ fallBack: revision > revisions });
    if (verdict !== 'revise') return verdict;
  }
  return 'failed';
}
