import { z } from 'zod';
import type { Reply } from '../../activities/agent.js';
import { fenced, type Prompt } from '../../activities/prompt.js';
import { parseReply } from '../../adapters/models/parse-reply.js';
import { traced } from '../../adapters/tracing.js';
import { type Caller, storedOrNewReply } from './paid-call.js';

/** Tries after the first, when a reply is malformed or cut off. */
const REPAIRS = 2;
const JSON_SCHEMAS = new WeakMap<object, Record<string, unknown>>();

const tracedReply: typeof storedOrNewReply = async (caller, request) => {
  const { modelName, agent, runId } = caller;
  const attributes = {
    'gen_ai.operation.name': 'chat',
    'gen_ai.request.model': modelName,
    'itemwright.agent': agent,
    'itemwright.run': runId,
  };
  return traced(`chat ${modelName}`, { attributes, expected: 'CallBatched' }, (add) => {
    const onPaid: Caller['onPaid'] = (usage) => {
      caller.onPaid(usage);
      add({ 'gen_ai.usage.input_tokens': usage.input, 'gen_ai.usage.output_tokens': usage.output });
    };
    return storedOrNewReply({ ...caller, onPaid }, request);
  });
};

export async function askModel<T>(caller: Caller, prompt: Prompt<T>): Promise<Reply<T>> {
  const { name, system, shared, images, schema, maxReplyTokens } = prompt;
  const json = JSON_SCHEMAS.get(schema) ?? z.toJSONSchema(schema);
  JSON_SCHEMAS.set(schema, json);
  let fault: string | undefined;
  for (let repair = 0; repair <= (caller.settings.small ? 0 : REPAIRS); repair++) {
    const correction = fault && `\n\nTry ${repair + 1}. Your last reply could not be used:\n${fenced('fault', fault)}`;
    const { text, stop } = await tracedReply(caller, {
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
