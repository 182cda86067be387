import { availableParallelism } from 'node:os';
import { ModelError, type ModelReply, type ModelRequest } from '../model.js';
import type { EngineSettings } from './engine-messages.js';
import { replyGrammar } from './grammar.js';
import { importRuntime, type Llama, type Sequence, type Weights } from './llama-runtime.js';
import { commonPrefixLength, createPrefixCache } from './prefix-cache.js';

/** Nearly greedy, yet warm enough that another seed can give another draft. */
const SAMPLING = { temperature: 0.3, topK: 20, topP: 0.9 };
const THINKING_OFF = { qwen: { thoughts: 'discourage' }, jinjaTemplate: { reasoning: false } };
/** A prompt that leaves less room than this, or than its reply's limit, is refused. */
const LEAST_REPLY_TOKENS = 128;
/** A call can be cancelled only between batches, so they are short where they are slow. */
const BATCH_TOKENS = { cpu: 64, gpu: 512 };

type Generate = (request: ModelRequest, signal: AbortSignal) => Promise<ModelReply>;

export async function loadGenerator(settings: EngineSettings, stateDirectory: string): Promise<Generate> {
  const runtime = await importRuntime(settings.runtimeDirectory).catch(cannotLoad(settings.runtimeDirectory));
  const llama = await runtime
    .getLlama({ gpu: settings.gpu && 'auto', build: 'never', skipDownload: true, logLevel: 'error', maxThreads: 0 })
    .catch(cannotLoad(settings.runtimeDirectory));
  const { weights, sequence } = await loadWeights(llama, settings).catch(cannotLoad(settings.weightsFile));
  const template = runtime.resolveChatWrapper(weights, { customWrapperSettings: THINKING_OFF });
  const reusePrefix = createPrefixCache(sequence, stateDirectory);
  const batchTokens = llama.gpu ? BATCH_TOKENS.gpu : BATCH_TOKENS.cpu;

  /** The template's markers become control tokens; the same characters in a user's text stay text. */
  function tokenize(system: string, user: string): number[] {
    const chatHistory = [
      { type: 'system', text: system },
      { type: 'user', text: user },
      { type: 'model', response: [] },
    ];
    const tokens = template.generateContextState({ chatHistory }).contextText.tokenize(weights.tokenizer);
    // The runtime adds a start token, which in SmolLM2 is also the one that opens a turn.
    return tokens[0] === tokens[1] ? tokens.slice(1) : tokens;
  }

  return async (request, signal) => {
    signal.throwIfAborted();
    const shared = request.shared ? `${request.shared}\n\n` : '';
    const prompt = tokenize(request.system, shared + request.prompt);
    const limit = replyLimit(prompt.length, request.maxReplyTokens, sequence.contextSize);
    const grammar = await llama.createGrammar({ grammar: replyGrammar(request.schema.json) });

    // The last token is always evaluated, because the reply is sampled from it.
    const body = prompt.slice(0, -1);
    const cachedInput = await reusePrefix(body, commonPrefixLength(body, tokenize(request.system, `${shared}.`)));
    for (let start = cachedInput; start < body.length; start += batchTokens) {
      signal.throwIfAborted();
      await sequence.evaluateWithoutGeneratingNewTokens(body.slice(start, start + batchTokens));
    }

    const reply: number[] = [];
    const grammarEvaluationState = new runtime.LlamaGrammarEvaluationState({ model: weights, grammar });
    // llama.cpp reads the largest 32-bit seed as "pick one at random".
    const options = { ...SAMPLING, seed: (request.seed >>> 0) % 0xffffffff, grammarEvaluationState };
    let stop: ModelReply['stop'] = 'complete';
    for await (const token of sequence.evaluate(prompt.slice(-1), options)) {
      signal.throwIfAborted();
      if (reply.length === limit) {
        stop = 'truncated';
        break;
      }
      reply.push(token);
    }
    const usage = { input: prompt.length, cachedInput, output: reply.length };
    return { text: weights.detokenize(reply, false), stop, usage, model: `local:${settings.name}` };
  };
}

async function loadWeights(llama: Llama, settings: EngineSettings): Promise<{ weights: Weights; sequence: Sequence }> {
  const weights = await llama.loadModel({ modelPath: settings.weightsFile });
  const context = await weights.createContext({
    contextSize: { max: Math.min(settings.contextTokens, weights.trainContextSize) },
    // The runtime's default is at least four threads, which spin against each other on two cores.
    threads: settings.threads ?? Math.min(llama.cpuMathCores, availableParallelism()),
  });
  return { weights, sequence: context.getSequence() };
}

function replyLimit(promptTokens: number, wantedTokens: number, contextTokens: number): number {
  // One place stays free: a full context would make the runtime drop the start of the prompt.
  const room = contextTokens - promptTokens - 2;
  if (room >= Math.min(wantedTokens, LEAST_REPLY_TOKENS)) return Math.min(wantedTokens, room);
  throw new ModelError(
    'request',
    `A prompt of ${promptTokens} tokens and its reply do not fit the local model's context of ${contextTokens}. Use a shorter text, raise ITEMWRIGHT_LOCAL_CONTEXT_TOKENS or name a larger model.`,
  );
}

function cannotLoad(path: string): (error: Error) => never {
  return (error) => {
    const cause = error.message.split('\n')[0];
    throw new ModelError('request', `llama.cpp could not load ${path} (${cause}). Replace it, or name another model.`);
  };
}
