// Servers that speak Chat Completions each refuse something of it. Behind a gateway, only a refusal tells which.
import { type Endpoint, isAzure } from './endpoint.js';
import { refusalOf } from './errors.js';

export interface ChatDialect {
  /** OpenAI's reasoning models refuse the old name, and Ollama ignores the new one. */
  limitField: 'max_completion_tokens' | 'max_tokens';
  schema: 'openai' | 'azure';
  seeded: boolean;
  /** Whether a picture is sent with a `detail`. */
  detailed: boolean;
  /** Whether the model is asked not to think. */
  stopsThinking: boolean;
}

const UNKNOWN = /unknown|unsupported|not (?:supported|permitted|allowed)|unrecogni[sz]ed|extra|invalid|should be/i;

/** Each goes one way only, so a server that refuses everything is asked only a few times. */
const RETREATS: [named: RegExp, change: Partial<ChatDialect>][] = [
  [/\bseed\b/, { seeded: false }],
  [/\b(?:(?:min|max)Items|exclusiveM(?:in|ax)imum|multipleOf)\b|['"](?:min|max)imum\\?['"]/, { schema: 'azure' }],
  [/\bmax_completion_tokens\b/, { limitField: 'max_completion_tokens' }],
  [/['".]detail\b(?!\\?":)/, { detailed: false }],
  [/reasoning|\bthink/i, { stopsThinking: false }],
];

export function firstDialect(endpoint: Endpoint, own: Pick<ChatDialect, 'limitField' | 'stopsThinking'>): ChatDialect {
  return { ...own, schema: isAzure(endpoint) ? 'azure' : 'openai', seeded: true, detailed: true };
}

/** What to change after this error, if it names something that a request can do without. */
export function withoutRefused(sent: ChatDialect, error: unknown): Partial<ChatDialect> | undefined {
  const words = refusalOf(error) ?? '';
  const isNew = (change: Partial<ChatDialect>): boolean =>
    Object.entries(change).some(([name, value]) => sent[name as keyof ChatDialect] !== value);
  return UNKNOWN.test(words) ? RETREATS.find(([named, change]) => named.test(words) && isNew(change))?.[1] : undefined;
}
