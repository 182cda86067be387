// Not in the paper: stores the finished maths item.
import type { Checked } from '../../domain/items/checks.js';
import { withEditedParts } from '../../domain/items/edit.js';
import type { EditablePart } from '../../domain/items/item.js';
import { stillStale } from '../../domain/items/stale.js';
import {
  assembleItem,
  checkEditedMaths,
  checksRun,
  type MathWork,
  madeBy,
  withParts,
  workedOf,
} from '../../domain/maths/index.js';
import { provenanceOf } from '../provenance.js';
import { type MathTask, mathAgent } from './math-agent.js';

export const mathFormatter = mathAgent(async (task) => {
  const { store, slot, settings, step, work } = task;
  const { content, checks, kept } = finished(work, settings.figure !== 'none');
  const twin = await importedTwin(task, content.stem);
  if (twin) {
    const reason = `the bank has this problem already, as the imported item ${twin}`;
    return [{ verdict: 'rejected', detail: 'duplicate' }, { setback: { kind: 'rejected', reason } }];
  }
  const provenance = { ...(await provenanceOf(task)), madeBy: madeBy(work), variantOf: work.variantOf };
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
function finished(work: MathWork, wantsFigure: boolean): Checked & { kept: EditablePart[] } {
  const revised = { content: assembleItem(work, wantsFigure), checks: checksRun(work) };
  const { edited, question } = work;
  // The plain stem or the problem's own is what is left when the model fails, and no reason to give up a person's.
  const fellBack = edited?.parts.includes('stem') && (question?.by === 'built-in' || question?.by === 'author');
  const kept: EditablePart[] = [...(edited?.kept ?? []), ...(fellBack ? (['stem'] as const) : [])];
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
