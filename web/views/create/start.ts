// Starts the form's run: once, with every file, and without losing what was put in.
import { ApiError, ConnectionError, type NewRun, type Run } from '../../../client/index.js';
import { tell } from '../../state/messages.js';
import { randomId } from '../../state/random-id.js';
import { go, link, route } from '../../state/route.js';
import { client } from '../../state/session.js';
import { kept } from '../../state/shared.js';
import {
  changeDraft,
  currentDraft,
  type Draft,
  hasPdf,
  lastMaterial,
  NO_MATERIAL,
  pdfPassword,
  requestOf,
} from './draft.js';
import { failedUploads } from './uploads.js';

const PAUSES_MS = [500, 1500];
/** What a proxy answers when it has lost the server, and what the server does when it breaks halfway. */
const SAYS_NOTHING = [500, 502, 504];

/** A request whose run has not been seen. It outlives a reload, so that asking again finds the same run. */
export const unanswered = kept<{ request: string; key: string; isInDoubt: boolean } | null>('create-unanswered', null);

export function mayHaveStarted(error: unknown): boolean {
  return error instanceof ConnectionError || (error instanceof ApiError && SAYS_NOTHING.includes(error.status));
}

/** A warning about a locked PDF, which says where the password goes. */
export function aboutPassword(warning: string): string | undefined {
  return warning.includes('Give its password')
    ? warning.replace(/Give its password[^.]*/, '$& under "PDF password"')
    : undefined;
}

/** A run would start, and then fail on the locked file. */
async function checkPasswords(request: NewRun): Promise<void> {
  const estimate = await client()
    .runs.estimate(request)
    .catch(() => undefined);
  const locked = estimate?.warnings.map(aboutPassword).find(Boolean);
  if (locked) throw new Error(locked);
}

async function sendOnce(request: NewRun): Promise<Run> {
  const [earlier, asked] = [unanswered.get(), JSON.stringify({ ...request, password: undefined })];
  const own = earlier?.request === asked ? earlier : { request: asked, key: randomId(), isInDoubt: false };
  // In doubt from the start, since the page may be reloaded while it waits.
  unanswered.set({ ...own, isInDoubt: true });
  for (let tries = 0; ; tries++) {
    try {
      const run = await client().runs.start(request, { idempotencyKey: own.key });
      unanswered.set(null);
      return run;
    } catch (error) {
      if (!mayHaveStarted(error) && tries === 0) unanswered.set(own);
      if (!mayHaveStarted(error) || tries === PAUSES_MS.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSES_MS[tries]));
    }
  }
}

function clearMaterial(draft: Draft): void {
  const { documents, pages, ...maths } = NO_MATERIAL;
  const cleared = draft.pipeline === 'reading' ? { documents, pages } : maths;
  const taken = Object.fromEntries(Object.entries(draft).filter(([name]) => name in cleared));
  lastMaterial.set({ ...lastMaterial.get(), [draft.pipeline]: taken });
  // What was typed or added while the request was out is not in this run.
  const now = new Map(Object.entries(currentDraft()));
  changeDraft(Object.fromEntries(Object.entries(cleared).filter(([name]) => now.get(name) === taken[name])));
  pdfPassword.set('');
}

export async function startRun(): Promise<void> {
  const failed = await failedUploads();
  if (failed.length > 0)
    throw new Error(`${failed.join(', ')} could not be added. Add it again, or press Generate to go on without it.`);
  const draft = currentDraft();
  const request = requestOf(draft);
  if (!request) return;
  if (draft.pipeline === 'reading' && hasPdf(draft)) await checkPasswords(request);
  const { id, repeated } = await sendOnce(request);
  if (draft.pipeline !== 'library') clearMaterial(draft);
  changeDraft({ name: '', fresh: false });
  if (repeated) {
    const title =
      'You asked for this before, so these are the same items and nothing was paid again. For others, tick "Make fresh items".';
    tell({ tone: 'plain', title });
  }
  if (route.get().view === 'create') go(link('runs', id));
}
