import { z } from 'zod';
import type { Reply } from '../../activities/agent.js';
import { fenced, type Prompt } from '../../activities/prompt.js';
import { type Model, ModelError, type ModelReply, type ModelRequest } from '../../adapters/models/model.js';
import { parseReply } from '../../adapters/models/parse-reply.js';
import { contentHash } from '../../adapters/store/files.js';
import { type Actor, type Trail, totalUsage } from '../../adapters/store/trail.js';
import type { RunSettings } from '../../domain/runs/run.js';

export interface Caller extends Actor {
  model: Model;
  settings: RunSettings;
  trail: Trail;
  /** The same for every attempt at one activity, and different for every other activity of the scope. */
  occasion: string;
  seed: number;
  signal: AbortSignal;
}

/** Tries after the first, when a reply is malformed or cut off. */
const REPAIRS = 2;
/** On the safe side for English and for JSON. */
const CHARACTERS_PER_TOKEN = 3.5;

export async function askModel<T>(caller: Caller, prompt: Prompt<T>): Promise<Reply<T>> {
  const { name, system, shared, images, schema, maxReplyTokens } = prompt;
  const json = z.toJSONSchema(schema);
  let fault: string | undefined;
  for (let repair = 0; repair <= (caller.settings.small ? 0 : REPAIRS); repair++) {
    const correction = fault && `\n\nTry ${repair + 1}. Your last reply could not be used:\n${fenced('fault', fault)}`;
    const { text, stop } = await storedOrNewReply(caller, {
      system,
      shared,
      images: caller.model.vision && images?.length ? images : undefined,
      prompt: prompt.text + (correction ?? ''),
      schema: { name, json },
      maxReplyTokens: maxReplyTokens * (repair + 1),
      seed: caller.seed,
    });
    if (stop === 'refused') return { ok: false, fault: 'the model refused to answer' };
    const reply: Reply<T> =
      stop === 'truncated'
        ? { ok: false, fault: 'the reply was cut off at the token limit' }
        : parseReply(text, schema);
    if (reply.ok) return reply;
    fault = reply.fault;
  }
  return { ok: false, fault: fault ?? '' };
}

/** A reply is stored as it arrives, so an activity that runs again does not pay for it again. */
async function storedOrNewReply(caller: Caller, request: ModelRequest): Promise<Pick<ModelReply, 'text' | 'stop'>> {
  const { model, trail, scope, occasion } = caller;
  const promptHash = contentHash(JSON.stringify(request)).slice(0, 16);
  const id = contentHash([scope, occasion, model.id, promptHash].join('\n'));
  const stored = await trail.findReply(id);
  if (stored) return stored;
  await checkBudget(caller, request);
  const reply = await model.complete(request, caller.signal);
  await trail.addCall(id, caller, promptHash, request, reply);
  return reply;
}

async function checkBudget({ settings, trail, runId }: Caller, request: ModelRequest): Promise<void> {
  if (settings.tokenBudget === undefined) return;
  const { input, cachedInput, output } = totalUsage(await trail.callTotals(runId));
  const characters = request.system.length + (request.shared?.length ?? 0) + request.prompt.length;
  if (
    input - cachedInput + output + characters / CHARACTERS_PER_TOKEN + request.maxReplyTokens >
    settings.tokenBudget
  ) {
    throw new ModelError('quota', `the budget of ${settings.tokenBudget} tokens is spent`);
  }
}
