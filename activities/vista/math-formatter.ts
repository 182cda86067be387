// Not in the paper: stores the finished maths item.
import type { Checked } from '../../domain/items/checks.js';
import { withEditedParts } from '../../domain/items/edit.js';
import type { EditablePart } from '../../domain/items/item.js';
import { stillStale } from '../../domain/items/stale.js';
import {
  assembleItem,
  checkEditedMaths,
  checksRun,
  inSpelling,
  madeBy,
  withParts,
  workedOf,
} from '../../domain/maths/index.js';
import { provenanceOf } from '../provenance.js';
import { type MathTask, mathAgent, type Situation } from './math-agent.js';

export const mathFormatter = mathAgent(async (task) => {
  const { store, slot, settings, step, work } = task;
  const { content, checks, kept } = finished(task);
  const twin = await importedTwin(task, content.stem);
  if (twin) {
    const reason = `the bank has this problem already, as the imported item ${twin}`;
    return [{ verdict: 'rejected', detail: 'duplicate' }, { setback: { kind: 'rejected', reason } }];
  }
  const provenance = {
    ...(await provenanceOf(task)),
    madeBy: madeBy(work),
    variantOf: work.variantOf,
    itemModel: work.itemModel,
  };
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
    content: { ...content, stale: work.edited && stillStale(content, work.edited.content) },
    checks,
    provenance: withEditedParts(provenance, kept),
  });
  return [{ verdict: 'delivered', detail: 'id' in stored ? stored.id : undefined }];
});

/** What a person wrote stays, unless the request was about it, and the whole is then checked as an edit is. */
function finished({ work, settings }: Situation): Checked & { kept: EditablePart[] } {
  const { edited, question } = work;
  const isOurStem = question?.by === 'built-in' || question?.by === 'model';
  const content = inSpelling(
    assembleItem(work, settings.figure !== 'none'),
    settings.spelling,
    isOurStem,
    work.problem.text,
  );
  const revised = { content, checks: checksRun(work) };
  const kept = edited?.kept ?? [];
  if (!edited || kept.length === 0) return { ...revised, kept };
  const ours = {
    problem: workedOf(work),
    drawn: true,
    crossChecked: (kept.includes('stem') ? edited.content : revised.content).verification === 'cross-checked',
  };
  return {
    ...checkEditedMaths({
      edited: withParts(revised.content, edited.content, kept),
      before: revised,
      parts: kept,
      ours,
    }),
    kept,
  };
}

/** Words without a number, or beside a picture, may be those of many problems. */
async function importedTwin({ store, slot, settings, work }: MathTask, stem: string): Promise<string | undefined> {
  if (slot.itemId) return undefined;
  const { text = '', image, spec } = work.problem;
  for (const words of image || spec ? [stem] : [stem, text]) {
    const twin = /\d/.test(words) ? await store.items.importedProblem(settings.bank, slot, words) : undefined;
    if (twin) return twin;
  }
  return undefined;
}
