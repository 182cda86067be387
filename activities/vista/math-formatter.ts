// Not in the paper: stores the finished maths item.
import { assembleItem, madeBy } from '../../domain/maths/assemble.js';
import { provenanceOf } from '../provenance.js';
import { mathAgent } from './math-agent.js';

export const mathFormatter = mathAgent(async (task) => {
  const { store, slot, settings, step, work } = task;
  const stored = await store.items.deliver({
    slot,
    step: step.from,
    bank: settings.bank,
    identity: JSON.stringify([
      work.problem.text,
      work.problem.spec,
      work.problem.image,
      work.variantOf,
      settings.freeForm === true,
    ]),
    content: assembleItem(work),
    provenance: { ...(await provenanceOf(task)), madeBy: madeBy(work), variantOf: work.variantOf },
  });
  return [{ verdict: 'delivered', detail: 'id' in stored ? stored.id : undefined }];
});
