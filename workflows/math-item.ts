import type { ItemAgents } from './agents.js';
import type { ItemInput } from './inputs.js';
import { itemLife } from './item.js';

/** Times that the Math Summarizer may send work back. */
const SEND_BACKS = 1;

/** VISTA, one item: Numeric Calculator → Validator → Visualizer ⇄ Code Executor → Question Generator → Summarizer. */
export async function mathItem(item: ItemInput): Promise<void> {
  await itemLife(item, async (agents, _cursor, sentBackTo = 'calculator') => {
    let from = sentBackTo;
    for (let sendBacks = 0; ; sendBacks++) {
      if (from === 'calculator' && !(await stateProblem(agents, item.revisions))) return false;
      if (from !== 'question' && !(await draw(agents, item.revisions))) return false;
      if (from !== 'visualizer' && !(await askQuestion(agents, item.revisions))) return false;
      const { sendBackTo } = await agents.mathSummarizer({ maySendBack: sendBacks < SEND_BACKS });
      if (!sendBackTo) break;
      from = sendBackTo;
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
    if ((await agents.visualizer({ fallBack: revision > revisions })).verdict === 'revise') continue;
    const { verdict } = await agents.codeExecutor();
    if (verdict !== 'revise') return verdict === 'drawn';
  }
  return false;
}

/** The round after the last revision uses the plain stem. */
async function askQuestion(agents: ItemAgents, revisions: number): Promise<boolean> {
  for (let revision = 0; revision <= revisions + 1; revision++) {
    const { verdict } = await agents.mathQuestionGenerator({ fallBack: revision > revisions });
    if (verdict !== 'revise') return verdict === 'written';
  }
  return false;
}
