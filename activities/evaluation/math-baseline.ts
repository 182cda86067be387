// The single-prompt baseline for VISTA: one reply holds the question, its key and the code of its figure.
import { baselineEntry, missingEntry } from '../../domain/evaluation/baseline.js';
import { type Entry, NOTES } from '../../domain/evaluation/trial.js';
import type { Problem } from '../../domain/maths/problem.js';
import { type Result, storedImage, type World } from '../agent.js';
import { mathBaselinePrompt } from './math-baseline.prompt.js';
import type { TrialInput } from './trial-input.js';

export async function mathBaseline(world: World, { runId, source }: TrialInput): Promise<Result> {
  const { store, ask } = world;
  const { settings } = await store.runs.get(runId);
  // The very problem that the pipeline is given.
  const [slot] = await store.runs.slots(runId, source);
  const { text = '', image }: Problem = JSON.parse((await store.files.get(slot?.sourceFile ?? '')).toString());
  const images = image ? [await storedImage(store, image.file, image.mediaType)] : [];
  const reply = await ask(mathBaselinePrompt(text, images, settings));
  const entry = reply.ok
    ? { ...baselineEntry('problem', reply.value, settings.seed), ...(await draw(world, reply.value.code)) }
    : missingEntry('problem', `unusable reply: ${reply.fault}`);
  await store.work.note(runId, NOTES.baseline(source), [entry]);
  return { verdict: entry.item ? 'written' : 'unusable reply', detail: entry.drawingError?.kind };
}

async function draw({ sandbox, store }: World, code: string): Promise<Pick<Entry, 'figure' | 'drawingError'>> {
  const rendered = await sandbox.render({ code: code.replace(/^\s*```\w*\n([\s\S]*)```\s*$/, '$1') });
  if (!rendered.ok) return { drawingError: rendered.error };
  return { figure: await store.files.put(Buffer.from(rendered.png, 'base64')) };
}
