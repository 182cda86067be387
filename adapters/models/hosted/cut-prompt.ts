// Some servers drop the start of a prompt that does not fit their context, and answer as if nothing had happened.
import { ModelError, type ModelRequest, type TokenUsage } from '../model.js';
import { type Endpoint, isAzure, isOpenai } from './endpoint.js';

/** No server has a shorter context, and some report a token or two whatever they were sent. */
const FEWEST_TOKENS = 500;
/** A server keeps a token or two more or fewer than its context, or than half of it. */
const SLACK_TOKENS = 2;
const CONTEXT_STEPS = [512, 1000];
/** Their makers' servers refuse a prompt that is too long. */
const NEVER_CUT = /(?:^|\/)(?:gpt-\d|o\d|gemini-|claude-)/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{2}/gu;

/** Added to a prompt in doubt. If the server's count does not rise by it, the count is the server's limit. */
export const PADDING = `\n\n${'Reply as asked above. '.repeat(8)}`;

export function textOf({ system, shared = '', prompt }: ModelRequest): string {
  return [system, shared, prompt].join('\n');
}

/** Tokenizers differ too much for a count to prove a cut. These are the counts that are worth a second look. */
export function mayBeCut(
  endpoint: Endpoint,
  request: ModelRequest,
  reportedTokens: number,
  knownToCut: boolean,
): boolean {
  if (reportedTokens < FEWEST_TOKENS) return false;
  if (!knownToCut && (isOpenai(endpoint) || isAzure(endpoint) || NEVER_CUT.test(endpoint.modelName))) return false;
  const text = textOf(request);
  const words = (text.match(/\S+/g)?.length ?? 0) + (text.match(UNSPACED)?.length ?? 0);
  const isRound = CONTEXT_STEPS.some((step) => (reportedTokens + SLACK_TOKENS) % step <= 2 * SLACK_TOKENS);
  return reportedTokens < words || (isRound && (knownToCut || Buffer.byteLength(text) / 4 > reportedTokens + 1));
}

export function isSameCount(first: number, withPadding: number): boolean {
  return Math.abs(withPadding - first) <= SLACK_TOKENS;
}

export function promptCut({ modelId }: Endpoint, tokens: number, fix: string, usage: TokenUsage): ModelError {
  const cause = `${modelId} has room for only ${tokens} tokens, which cuts this prompt, so no reply to it can be used.`;
  return new ModelError('request', `${cause} ${fix}`, undefined, usage);
}
