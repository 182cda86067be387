// The vendors' prompt caches. From Anthropic's and OpenAI's guides to prompt caching: an entry can be read only once
// the response that wrote it has begun, a prefix has at least 1,024 tokens, and the reply's schema is part of it.
import { createHash } from 'node:crypto';
import { textOf, type WireRequest } from './wire-formats.js';

const CHARACTERS_PER_TOKEN = 4;
const FEWEST_TOKENS = 1024;
/** Without breakpoints, OpenAI matches a prefix in steps of this many tokens. */
const STEP_TOKENS = 128;
const LIFE_MS = 5 * 60_000;

export function tokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}

/** Where a prefix may end, in characters. */
function endsOf({ system, parts }: WireRequest, text: string, explicit: boolean): number[] {
  const step = STEP_TOKENS * CHARACTERS_PER_TOKEN;
  if (!explicit) return Array.from({ length: Math.floor(text.length / step) }, (_, index) => (index + 1) * step);
  const marked = parts.flatMap(({ breakpoint }, at) => (breakpoint ? [textOf(parts.slice(0, at + 1)).length] : []));
  return [0, ...marked].map((length) => system.length + length);
}

export class PromptCache {
  private readonly usedAtMs = new Map<string, number>();

  /** Call it when the request arrives, and `write` when its response begins. */
  read(wire: WireRequest, vendor: string): { cachedTokens: number; write(): void } {
    const { model, schema, system, parts } = wire;
    const picture = parts.findIndex(({ image }) => image);
    const text = system + textOf(picture < 0 ? parts : parts.slice(0, picture));
    const explicit = vendor === 'anthropic' || wire.explicitCache === true;
    const hash = createHash('sha1').update(JSON.stringify([vendor, model, schema]));
    const prefixes = endsOf(wire, text, explicit)
      .map((end, index, ends) => {
        hash.update(text.slice(ends[index - 1] ?? 0, end));
        return { key: hash.copy().digest('base64'), size: tokens(text.slice(0, end)) };
      })
      .filter(({ size }) => size >= FEWEST_TOKENS);
    const hit = prefixes.findLast(({ key }) => Date.now() - (this.usedAtMs.get(key) ?? 0) < LIFE_MS);
    const write = (): void => {
      for (const { key } of prefixes) this.usedAtMs.set(key, Date.now());
    };
    return { cachedTokens: hit?.size ?? 0, write };
  }
}
