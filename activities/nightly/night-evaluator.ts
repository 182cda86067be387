// ReQUESTA's Evaluator once more, for a kept item whose passage has changed: is its key still the one right answer?
import { type Item, keyText } from '../../domain/items/item.js';
import type { Doubt, Verdict } from '../../domain/nightly/plan.js';
import { draftFrom } from '../../domain/reading/edited.js';
import type { Section } from '../../domain/reading/sections.js';
import type { Failure, Pause, RunSettings } from '../../domain/runs/run.js';
import { splitSentences } from '../../domain/text/sentences.js';
import type { Reply, Result, World } from '../agent.js';
import { reviewBlind } from '../requesta/blind-reviewer.js';

interface Check {
  runId: string;
  index: number;
}

export async function nightEvaluator(world: World, { runId, index }: Check): Promise<Result> {
  const { store } = world;
  const { settings } = await store.runs.get(runId);
  const doubt = await store.work.noted<Doubt>(runId, `doubt/${index}`);
  const item = await store.items.find(doubt.item);
  // A reviewer has changed it, and the next night looks at the new version.
  if (item?.version !== doubt.version) return { verdict: 'skipped', detail: doubt.item };

  const now = await faultIn(world, settings, item, (await store.files.get(doubt.passageFile)).toString());
  // A fault that the model finds with the old passage too is its own opinion, and not the edit's doing.
  const before = now.ok && now.value ? await faultIn(world, settings, item, item.passage ?? '') : now;
  const verdict: Verdict = { item: item.id, outcome: 'holds' };
  if (!now.ok || !before.ok) verdict.outcome = 'unjudged';
  else if (now.value && now.value.option !== before.value?.option)
    Object.assign(verdict, { outcome: 'fails', detail: now.value.message });
  await store.work.note(runId, `verdict/${index}`, verdict);
  return { verdict: verdict.outcome, detail: item.id };
}

/** A check that the run's pause stopped has no verdict, and is made on a later night. */
export async function recordFailedCheck(
  { store }: World,
  { runId, index, failure }: Check & { failure: Failure },
): Promise<Result & { pause?: Pause }> {
  const { pause } = await store.runs.get(runId);
  if (pause?.cause === 'cap' || pause?.cause === 'operator') return { verdict: 'stopped', pause };
  const { item } = await store.work.noted<Doubt>(runId, `doubt/${index}`);
  const detail = pause?.reason ?? failure.reason;
  await store.work.note<Verdict>(runId, `verdict/${index}`, { item, outcome: 'broken', detail });
  return { verdict: 'not checked', detail: item };
}

function sectionOf(passage: string): Section {
  const sentences = passage
    .split('\n\n')
    .flatMap((text, paragraph) => splitSentences(text).map((sentence) => ({ text: sentence, paragraph })));
  return { sentences: sentences.map((sentence, index) => ({ ...sentence, number: index + 1 })) };
}

async function faultIn(
  { ask }: World,
  settings: RunSettings,
  item: Item,
  passage: string,
): Promise<Reply<{ option: string; message: string } | undefined>> {
  const [key, section] = [keyText(item), sectionOf(passage)];
  const [reviewed] = await reviewBlind({ ask, settings }, section, [{ draft: draftFrom(item, section) }]);
  const review = reviewed?.[1];
  if (!review?.ok) return review ?? { ok: false, fault: 'no reply' };
  const { answer, options } = review.value;
  if (answer !== key) {
    const what = answer === undefined ? 'found no right answer' : `chose "${answer}"`;
    return { ok: true, value: { option: answer ?? key, message: `A reader who was not told the key ${what}.` } };
  }
  const rival = options.find(({ text, verdict }) => text !== '' && text !== key && verdict !== 'wrong');
  const message = `The distractor "${rival?.text}" is not clearly wrong. ${rival?.reason}`.trim();
  return { ok: true, value: rival && { option: rival.text, message } };
}
